// The island on the graphics card: its lawn, and the rock, walls, scenery and sea that go with it. It is built once for
// a level; after that, only the tiles whose ground has moved are brought up to date.
#pragma once

#include "render/island/lawn.h"
#include "render/scene/moment.h"

// Start from {0}.
typedef struct Island {
    uint64_t fingerprint; // of all that it was built from
    int revision;         // from 1; it goes up whenever the shape changes
    Lawn lawn;
    AnchoredMesh fittings; // cliffs, walls and scenery
    Lattice seen;          // the ground as the meshes have it
    Lattice glow;          // the pattern of the handle that glows, scaled to reach 1
    int glow_handle;       // or -1
    bool has_water;
    Buffer lawn_buffer, fittings_buffer, sea_buffer, surroundings_buffer;
} Island;

void island_update(Island *island, const Moment *moment, Quality quality);
void island_draw(const Island *island, const Renderer *renderer);
void island_free(Island *island);
