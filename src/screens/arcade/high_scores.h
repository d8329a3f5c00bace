// The player's high scores: where they are kept, and the screen that shows them.
#pragma once

#include "game/game.h"
#include "replay/replay.h"
#include "save/scores.h"

// Enters a game that earns a place, and keeps its replay.
void high_scores_enter(Game *game, const Replay *replay, bool slow, const char *name);
