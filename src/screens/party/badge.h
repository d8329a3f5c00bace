// What tells a Party's players apart: a colour, and a picture for those who cannot tell colours.
#pragma once

#include "game/game.h"

Colour badge_colour(int player);
void badge_draw(Game *game, int player, Spot middle, double radius);
