// Digs the beds of ponds into a level's own heights, and fills them in again.
#pragma once

#include "level/level.h"

// Hollows the ground within one of the level's surfaces, and sets its water just under its lowest bank.
void pond_dig(Level *level, Area *pond);
// Whether it is a pond whose middle is above its water.
bool pond_is_dry(const Level *level, const Area *area);
// After an edit that left the ground as it was `before`: fills the bed of each dug pond that was moved, reshaped or
// deleted, and digs it where it now is. A pond whose water stands well off its bank was not dug, and is left alone.
void ponds_carry_beds(Level *level, const Level *before);
