// Three, two, one, go.
#pragma once

#include "game/game.h"

// A zeroed one has run out, and shows nothing.
typedef struct Countdown {
    int beats_left; // 4 at the start, and 1 for "Go!"
    double beat;    // seconds that each lasts
    double age;     // of this one
} Countdown;

void countdown_start(Countdown *countdown, Game *game, double beat);
void countdown_update(Countdown *countdown, Game *game, double seconds);
void countdown_draw(const Countdown *countdown, Game *game);

// Whether play must still wait.
static inline bool countdown_holds(const Countdown *countdown) {
    return countdown->beats_left > 1;
}
