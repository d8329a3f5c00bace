// Makes the island of a wave: its ground, rails, tee, cup, coins and pads, and places for its blobs.
#pragma once

#include "arcade/tuning.h"
#include "base/random.h"

enum { ISLAND_TILES = 5, ISLAND_DEGREE = 4, ISLAND_POINTS = ISLAND_TILES * ISLAND_DEGREE + 1, ISLAND_GAPS = 4 };
#define ISLAND_TILE_SIZE 4.0
#define ISLAND_SIZE (ISLAND_TILES * ISLAND_TILE_SIZE)

// An outer tile edge without a rail.
typedef struct Gap {
    Wall edge;
    Vec2 outward;
} Gap;

typedef struct Island {
    Level level;
    Gap gaps[ISLAND_GAPS]; // one on each side
} Island;

// With room for `blobs` blobs, and none yet. The caller frees the level.
Island island_make(const Tuning *tuning, int wave, int blobs, Random *random);
// Adds a blob well away from the tee and the others, and a path if its kind walks one. It has its kind's body.
Spawn *island_add_blob(Island *island, BlobKind kind, Random *random);
