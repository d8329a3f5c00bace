// Bodies side by side on pedestals, each with a card of its traits: between Arcade's waves, and in the lab.
#pragma once

#include "blob/traits.h"
#include "game/game.h"

enum { MAX_LITTER = 9 };

typedef struct Litter {
    int count;
    const Shape *shapes[MAX_LITTER];
    Traits traits[MAX_LITTER];
    int parents; // so many of the first stand in the back row
    Camera camera;
} Litter;

// The shape must outlive the litter.
void litter_add(Litter *litter, const Shape *shape);
void litter_draw(Litter *litter, Game *game);
// The card under one of them, with `note` as its last line. Returns whether it was pressed.
bool litter_card(const Litter *litter, Game *game, int index, const char *note, bool chosen);
// The greatest difference of a child from a parent, in words.
const char *litter_change(const Traits *child, const Traits *parent);

// A meter for each trait, from the top of `body`, in rows of that height.
void traits_draw(Ui *ui, Rect *body, const Traits *traits, double row_height);
