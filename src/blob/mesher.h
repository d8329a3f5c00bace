// Marching cubes over metaballs. It computes in floats and is for looks alone: no rule may depend on a mesh.
// A mesher keeps its memory from run to run, so once warm it allocates nothing. One thread may use it at a time.
#pragma once

#include "base/error.h"
#include "blob/skin.h"

enum { MAX_MESH_CELLS = 512 }; // along a side of what the balls reach

// Every path gives the same skin, bit for bit.
typedef enum MesherPath { MESHER_FASTEST, MESHER_PORTABLE } MesherPath;

typedef struct Mesher Mesher;

Mesher *mesher_create(MesherPath path);
void mesher_destroy(Mesher *mesher);
// The path that this processor runs: "avx2" or "portable".
const char *mesher_path_name(const Mesher *mesher);

// In cubes of side `cell`. It never fails: a cell too fine for MAX_MESH_CELLS is widened, and the skin may be empty.
Skin mesher_run(Mesher *mesher, const Shape *shape, double cell);

// The same at exactly this cell. Fails if the cell is too fine or the grid finds no skin, in words
// that say which and how to mend it, and that the caller puts after the file's name.
bool mesher_run_shape(Mesher *mesher, const Shape *shape, double cell, Skin *skin, Error *error);
// A cell that shows the shape smoothly, and is never too fine.
double mesher_default_cell(const Shape *shape);
