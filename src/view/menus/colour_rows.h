// Rows of a panel that choose a colour: from swatches, or typed.
#pragma once

#include "game/game.h"

enum { COLOUR_ROWS_FIRST = 0xe04040 }; // of the swatches

// `colour` is 0xRRGGBB. Returns whether it changed.
bool colour_rows_draw(Game *game, Rect *body, unsigned *colour);
