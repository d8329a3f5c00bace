// What a frame draws over the scene: the top screen's widgets, a report, and the fade.
#pragma once

#include "game/game.h"

void interface_draw(Game *game, double seconds);
// Lists the widgets in the journal, if they have moved.
void interface_describe(Game *game);
