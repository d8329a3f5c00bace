// The level editor.
#pragma once

#include "game/game.h"

// On a level file, which need not exist yet, or for NULL on a new level. A failure is reported, and returns false.
bool editor_open(Game *game, const char *path);
// For measuring: it drags a brush over the level again and again. It takes the level over.
void editor_rehearse(Game *game, Level level);
