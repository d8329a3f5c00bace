// Makes the island of a wave: its ground, rails, tee, cup and things, and places for its blobs.
#pragma once

#include "arcade/rules.h"
#include "live/round_island.h"

typedef struct Gaps {
    Gap items[MAX_GAPS];
    int count;
} Gaps;

// An island in the making.
typedef struct Island {
    const IslandRules *rules;
    int wave;
    Random *random;
    Level level; // the caller takes it over
    Gaps gaps;
} Island;

// With no blobs yet. It borrows `random`.
Island island_make(const IslandRules *rules, int wave, Random *random);
// Adds a blob well away from the tee and the others, and a path if its kind walks one. It has its kind's body.
Spawn *island_add_blob(Island *island, BlobKind kind);

// For the files that make it.

// island.c: the clearest of some places with that room.
Vec2 island_clear_place(Island *island, Room room);
Vec2 island_random_way(Island *island);
// island_shape.c: gives it a level with ground and rails.
void island_shape(Island *island);
// island_features.c: surfaces and machines.
void island_add_features(Island *island);
