// What is built along the ground and moves with it: the cliffs under its edges, and walls.
#pragma once

#include "ground/tessellation.h"
#include "render/mesh/solids.h"
#include "sim/attempt.h"

void island_add_cliffs(Solids *solids, const Tessellation *tessellation, const Level *level);
// `steps` is the number of segments in a tile's length.
void island_add_walls(Solids *solids, const Attempt *attempt, int steps);
