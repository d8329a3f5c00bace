// Triangles that are built once, on the ground at rest, and then rise and sink with it: cliffs, walls and scenery.
#pragma once

#include "ground/lattice.h"
#include "render/mesh/solids.h"

typedef struct TileSet {
    bool has[MAX_TILES][MAX_TILES]; // [z][x]
} TileSet;

// A place whose ground some vertices follow.
typedef struct Anchor {
    Vec2 place;
    Tile tile;
    double rest, lift; // the ground's height there, and how far it has risen since
} Anchor;

typedef struct AnchoredVertex {
    int anchor;
    float rest_height;
    bool only_sinks; // it is deep under the ground, and stays behind when that rises
} AnchoredVertex;

// Start from {0}. Add triangles to `solids`, and anchor each batch before adding the next.
typedef struct AnchoredMesh {
    Solids solids;
    AnchoredVertex *vertices;
    int count, capacity;
    Anchor *anchors;
    int anchor_count, anchor_capacity;
} AnchoredMesh;

void anchored_clear(AnchoredMesh *mesh);
// The batch moves as one, with the ground at the place.
void anchored_to_place(AnchoredMesh *mesh, const Lattice *rest, Vec2 place);
// Each vertex of the batch moves with the ground over or under it. Those deeper than `depth` only ever sink.
void anchored_to_ground(AnchoredMesh *mesh, const Lattice *rest, double depth);
// Moves what is anchored in those tiles, and returns whether there was any.
bool anchored_follow(AnchoredMesh *mesh, const Lattice *ground, const TileSet *moved);
void anchored_free(AnchoredMesh *mesh);
