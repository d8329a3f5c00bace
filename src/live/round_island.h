// Parts for the islands that Arcade and Brawl make: hills, and rails with gaps along an outline.
#pragma once

#include "base/random.h"
#include "level/level.h"

// A stretch of an island's edge without a rail.
typedef struct Gap {
    Vec2 from, to;
} Gap;

// Raises the lattice by a smooth bump, or for a height below 0 sinks it. The caller glues it.
void island_add_hill(Lattice *lattice, Vec2 middle, double span, double height);
// Rails the level's outline from its place `first`, for so many spans, `inset` nearer the `middle`.
void island_add_rail(Level *level, Vec2 middle, double inset, int first, int spans);
// Gives every handle that range either way.
void island_set_range(Level *level, double metres);
// Stands a piece of the world's scenery just inside the outline's place of that index.
void island_add_scenery(Level *level, Vec2 middle, int place, Random *random);
