// A world's sky, for a menu to stand before.
#pragma once

#include "game/game.h"

void backdrop_draw(Game *game, World world);
