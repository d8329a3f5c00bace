// Watches a replay, with pause, speed and a free camera.
#pragma once

#include "game/game.h"
#include "replay/replay.h"

// It takes the replay over. `name` is shown, and copied.
void viewer_open(Game *game, Replay replay, const char *name);
// A failure is reported to the player, and returns false.
bool viewer_open_file(Game *game, const char *path);
