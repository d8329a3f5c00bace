// The Arcade screen.
#pragma once

#include "game/game.h"

void arcade_open(Game *game, uint64_t seed);
// For measuring: the skilled bot plays from that wave on, again and again.
void arcade_rehearse(Game *game, int wave);
// Another one each time.
uint64_t fresh_seed(void);
