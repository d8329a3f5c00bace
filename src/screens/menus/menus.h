// The screens around the game itself. Each function pushes one.
#pragma once

#include "game/game.h"

// The bottom of the stack. It costs nothing until it is shown.
void title_open(Game *game);
void map_open(Game *game);
// The player's own levels: those of a folder inside theirs, or "" for that itself.
void my_levels_open(Game *game, const char *course);
void endless_open(Game *game);
void daily_open(Game *game);

// A world's sky, for a menu to stand before.
void backdrop_draw(Game *game, World world);

// The others are overlays.
void options_open(Game *game);
void credits_open(Game *game);
// The controls of those groups of actions. The loop opens it on ACTION_CONTROLS.
void controls_open(Game *game, unsigned groups);

enum { MAX_PAUSE_ITEMS = 4 };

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

// A screen that plays calls this when pause_is_wanted.
void pause_open(Game *game, PauseMenu menu);
// The player asked, or their gamepad was unplugged.
bool pause_is_wanted(const Game *game);
