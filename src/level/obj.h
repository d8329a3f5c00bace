// Meshes as Wavefront OBJ: `v`, `vn` and triangular `f` lines, counter-clockwise from outside.
#pragma once

#include "base/text.h"
#include "blob/skin.h"
#include "ground/lattice.h"

// Each appends a whole file to `out`.
// The top of the solid tiles, with `steps` segments along a tile's side, less the cells outside the outline.
void obj_write_ground(const Lattice *lattice, int steps, Text *out);
void obj_write_skin(const Skin *skin, Text *out);
