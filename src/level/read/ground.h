// Reads the keys of a level that describe its ground.
#pragma once

#include "level/level.h"
#include "yaml/tree.h"

// From `degree`, `tile_size`, `tiles` and `heights`. It is glued, and the caller's to free, fault or none.
Lattice read_lattice(Value map);
// From `range` and `handles`.
void read_ranges(Value map, Level *level);

// [column, row], on the lattice or not.
Point read_point(Value value);
// A fault unless the point is on the lattice.
void check_point(Value value, Point point, const Lattice *lattice);
