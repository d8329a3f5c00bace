// Opens a file from the command line, or one dropped on the window.
#pragma once

#include "game/game.h"

// Pushes the screen for a level, a blob or a replay. A failure is reported to the player, and returns false.
bool game_open_file(Game *game, const char *path);
// The same for editing a level or a blob, or for NULL a new level.
bool game_edit_file(Game *game, const char *path);
