// The ground's top as triangles: a grid of samples of the exact surface, which neighbouring tiles share.
#pragma once

#include "ground/surface.h"

typedef struct Tessellation {
    Lattice lattice;   // a copy, as it was last sampled
    int steps;         // cells a tile side
    int columns, rows; // of samples
    Surface *samples;  // by tessellation_index; only those on solid tiles mean anything
    int changed_count;
    Tile changed[MAX_TILES * MAX_TILES]; // the solid tiles that the last update sampled
} Tessellation;

// Brings a tessellation, which starts zeroed, up to date. It samples only the tiles whose heights have changed, unless
// the map or `steps` has: then it starts afresh and returns true.
bool tessellation_update(Tessellation *tessellation, const Lattice *lattice, int steps);
void tessellation_free(Tessellation *tessellation);

// The sample `i` steps east and `j` steps south of a tile's north-west corner, each from 0 to `steps`.
static inline int tessellation_index(const Tessellation *tessellation, Tile tile, int i, int j) {
    return (tile.z * tessellation->steps + j) * tessellation->columns + tile.x * tessellation->steps + i;
}

Vec3 tessellation_place(const Tessellation *tessellation, int index);
// The samples of the two triangles south-east of sample `index`, counter-clockwise from above.
void tessellation_cell(const Tessellation *tessellation, int index, int corners[6]);
