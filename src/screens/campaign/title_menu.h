// What stands before the title's scene: the logo, and the ways into every mode.
#pragma once

#include "game/game.h"

void title_menu_draw(Game *game);
