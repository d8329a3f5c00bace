// Between two waves: the hunters that did best, and their children.
#pragma once

#include "arcade/arcade.h"
#include "view/menus/blob_lineup.h"

// It borrows the game's shapes, until the next breeding.
Lineup offspring_lineup(const Arcade *arcade);
// Returns whether the player asks for the next wave.
bool offspring_draw_ui(Game *game, const Lineup *lineup, const Arcade *arcade);
