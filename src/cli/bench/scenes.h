// The crowded live scenes that `bench frame` times. Bots play them.
#pragma once

#include "game/game.h"

// A wave of Arcade with 40 blobs, again and again.
void bench_open_arcade(Game *game);
// A round of Brawl for four, with 20 blobs.
void bench_open_brawl(Game *game);
