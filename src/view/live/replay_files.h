// The replays that the game keeps unasked, in the player's folder.
#pragma once

#include "game/game.h"
#include "replay/replay.h"

// `name` has no ending.
Path kept_replay_path(const Game *game, const char *name);
void keep_replay(Game *game, const char *name, const Replay *replay);
