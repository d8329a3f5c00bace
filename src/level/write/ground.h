// Writes the keys of a level that describe its ground.
#pragma once

#include "base/text.h"
#include "level/level.h"

// `degree`, `tile_size`, `tiles` and `heights`.
void write_lattice(Text *out, const Lattice *lattice);
// `range` and `handles`. `usual` is the range that a file may leave out.
void write_ranges(Text *out, const Level *level, Range usual);
