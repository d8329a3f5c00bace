// What the pause menu is opened with.
#pragma once

#include "game/game.h"

enum { MAX_PAUSE_ITEMS = 6 };

typedef struct PauseItem {
    const char *label; // in English, marked TRANSLATABLE; NULL ends the list
    Icon icon;
    void (*choose)(Game *game, void *owner); // the menu has been popped
} PauseItem;

// Resume, the owner's items, Settings, Controls, and a way out.
typedef struct PauseMenu {
    const char *title; // in English, marked TRANSLATABLE; NULL for "Paused"
    PauseItem items[MAX_PAUSE_ITEMS];
    void (*leave)(Game *game, void *owner); // the menu has been popped; NULL pops the owner
    void *owner;
} PauseMenu;

// The player asked, or their gamepad was unplugged. A screen that plays then takes the route `pause`.
static inline bool pause_is_wanted(const Game *game) {
    return input_pressed(&game->input, ACTION_PAUSE) || game->input.lost_gamepad;
}
