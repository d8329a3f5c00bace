// Who won a round of Brawl, and by what.
#pragma once

#include "brawl/brawl.h"
#include "game/game.h"

// `wins` counts each player's rounds since they sat down, this one included. `age` is in seconds.
void podium_draw(Game *game, Rect room, const Brawl *brawl, const char *const *names, const int *wins, double age);
