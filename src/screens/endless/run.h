// The page between the holes of an Endless run: the budget, the total, and the choice of the next hole.
#pragma once

#include "game/game.h"

// For the run that is going on. When it ends, the page leaves and writes its place in the table to `*rank`.
void run_open(Game *game, int *rank);
