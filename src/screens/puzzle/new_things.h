// The cards that introduce what the player has not met before, shown one at a time over the hole.
#pragma once

#include "campaign/introduction.h"
#include "game/game.h"

// Start from {0} for none.
typedef struct NewThings {
    Introductions due;
    int read; // how many the player has put away
} NewThings;

static inline bool new_things_remain(const NewThings *things) {
    return things->read < things->due.count;
}

// Puts away the card on show, if there is one, for good.
void new_things_next(NewThings *things, Progress *progress);
// Returns whether the player asks to put it away.
bool new_things_draw(const NewThings *things, Game *game, Rect strip);
