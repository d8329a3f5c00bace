// A level made ready to play: rails as walls, every blob's body, and what lies near each tile.
// It never changes, so any number of attempts and threads may share one.
#pragma once

#include "level/level.h"
#include "sim/rules.h"

#define WALL_NEARNESS 1.0 // within this of a tile, a wall is near it

typedef struct Body {
    const Shape *shape;
    Box bounds;   // at size 1
    double reach; // on the map, whichever way it faces
} Body;

// For each tile, the things of one kind that a ball over it could touch: items[starts[i]] up to items[starts[i + 1]].
typedef struct Nearby {
    int *starts;
    uint16_t *items;
} Nearby;

typedef struct Playfield {
    const Level *level; // must outlive the course, unchanged
    Rules rules;
    double par;
    Wall *walls; // the level's, then its rails, a tile's edge each
    int wall_count;
    Body *bodies; // one for each kind, by BlobKind, then one for each of the level's blobs
    Shape *kind_shapes;
    Nearby near_walls, near_pads, near_coins;
} Playfield;

Playfield *playfield_create(const Level *level, const Rules *rules);
void playfield_destroy(Playfield *playfield);

// The body that a kind has unless a level gives another.
void kind_shape(BlobKind kind, Shape *shape);

// Where a tile's entry is in a Nearby.
static inline int playfield_cell(const Playfield *playfield, Vec2 place) {
    Tile tile = lattice_tile_at(&playfield->level->lattice, place);
    return tile.z * playfield->level->lattice.wide + tile.x;
}
