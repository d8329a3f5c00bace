// Bodies side by side on pedestals, each with a card of its traits: between Arcade's waves, and in the lab.
#pragma once

#include "blob/traits.h"
#include "game/game.h"

enum { MAX_LINEUP = 9 };

typedef struct Lineup {
    int count;
    const Shape *shapes[MAX_LINEUP];
    Traits traits[MAX_LINEUP];
    int parents; // so many of the first stand in the back row
} Lineup;

// The shape must outlive the line-up.
void lineup_add(Lineup *lineup, const Shape *shape);
void lineup_draw(const Lineup *lineup, Game *game);
// The card under one of them, with `note` as its last line. Returns whether it was pressed.
bool lineup_card(const Lineup *lineup, Game *game, int index, const char *note, bool chosen);
// The greatest difference of a child from a parent, in words.
const char *lineup_change(const Traits *child, const Traits *parent);

// A meter for each trait, from the top of `body`, in rows of that height.
void traits_draw(Ui *ui, Rect *body, const Traits *traits, double row_height);
