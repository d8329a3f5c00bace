// The top of the island as triangles, trimmed to its outline. It needs no OpenGL.
#pragma once

#include "render/island/lawn_grid.h"
#include "render/mesh/anchored.h"

// As shaders/ground.glsl takes it.
typedef struct LawnVertex {
    float at[3];
    float glow; // from -1 to 1: how the handle that is pointed at moves it
    float slope[2];
    float freedom; // from 0 to 1; -1 for the sea
    float bend;    // metres above the level's own height
    float in_sand, in_ice, in_pond, pond_level;
} LawnVertex;

typedef struct Indices {
    uint32_t *items;
    int count, capacity;
} Indices;

typedef struct VertexRun {
    int first, count;
} VertexRun;

typedef struct Lawn {
    int steps; // cells along a tile's side
    LawnVertex *vertices;
    int count, capacity;
    float *rest_heights; // by vertex
    VertexRun tiles[MAX_TILES][MAX_TILES];
    Indices plain;    // triangles of grass alone
    Indices surfaced; // those that sand, ice or a pond reaches into
    Segments rim;     // in no order, each with the ground on its right; one ends exactly where another starts
    Box bounds;       // at rest
    double area;      // square metres
} Lawn;

// At rest, with `steps` cells along a tile's side.
Lawn lawn_make(const Playfield *playfield, int steps);
// Brings one tile's vertices to the ground. `glow` is NULL where there is none.
void lawn_follow(Lawn *lawn, Tile tile, const Lattice *ground, const Lattice *glow);
// To a place that is on a solid tile.
const LawnVertex *lawn_nearest_vertex(const Lawn *lawn, const Lattice *lattice, Vec2 place);
void lawn_free(Lawn *lawn);

void indices_add_triangle(Indices *indices, int a, int b, int c);
