// The island on the graphics card: its lawn, and the rock, walls and scenery that go with it. It notices what differs
// from the last update, be it one tile's heights or the whole level, and rebuilds only that.
#pragma once

#include "ground/tessellation.h"
#include "render/mesh/solids.h"
#include "render/scene/viewpoint.h"
#include "sim/attempt.h"

// Start from {0}.
typedef struct Island {
    Tessellation tessellation;
    Range *ranges;                   // as last seen
    Lattice freedom;                 // 1 where a point can be moved, else 0
    uint64_t setting;                // a hash of the level's world, water and walls
    int slots[MAX_TILES][MAX_TILES]; // where each solid tile's vertices start
    Box bounds;
    bool has_water;
    Buffer lawn, sea, rim, scenery;
    Solids scratch;
} Island;

void island_update(Island *terrain, const Attempt *attempt, Quality quality);
void island_draw(const Island *terrain, const Renderer *renderer);
void island_free(Island *terrain);
