// Names and saves the files that the player makes.
#pragma once

#include "game/game.h"

// A path in one of the player's folders, named after `name`, that no file has yet.
Path fresh_path(const Game *game, const char *folder, const char *name, const char *ending);
// Saves a blob file in the player's folder, and tells them where.
void keep_blob(Game *game, const Shape *shape);
// Saves `content` and, if that worked, tells the player where.
bool save_and_tell(Game *game, const char *path, const Text *content);
