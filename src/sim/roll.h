// A whole attempt in one call.
#pragma once

#include "sim/attempt.h"

// Sculpts the level with the moves, as far as they fit, and rolls to the end under the newest rules.
Result roll_moves(const Level *level, const Moves *moves);
// The same with an edit by handle, under the course's rules.
Result roll_offsets(const Playfield *playfield, const int32_t *offsets);
