// Where the island ends: the outer edges of its tiles, trimmed by its outline.
#pragma once

#include "ground/lattice.h"

// Each has the ground on its right, as seen from above, and lies in one tile. The caller frees them.
Segments island_edges(const Lattice *lattice);
