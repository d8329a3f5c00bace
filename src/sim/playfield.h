// A level made ready to play: walls and rails as short pieces, every blob's body, and what lies near each tile.
// It never changes, so any number of attempts and threads may share one.
#pragma once

#include "level/level.h"
#include "sim/nearby.h"
#include "sim/rules.h"

#define WALL_NEARNESS 1.0 // within this of a tile, a wall is near it

enum { SQUARES_A_TILE = 8 }; // along each side

typedef struct Body {
    const Shape *shape;
    Box bounds;   // at size 1
    double reach; // on the map, whichever way it faces
} Body;

typedef struct WallPiece {
    Segment line; // before any sliding
    MapBox box;   // outside which no ball can touch that line within a step
    int wall;     // the level's; -1 for a rail
    int door;     // into the attempt's doors; -1 unless a switch opens it
} WallPiece;

typedef struct WallPieces {
    WallPiece *items;
    int count;
    Nearby near;
} WallPieces;

typedef struct Playfield {
    const Level *level; // must outlive the playfield, unchanged
    Rules rules;
    double par;

    WallPieces walls;   // those that stand still: the level's, then its rails
    WallPieces sliders; // those that slide
    Segments edges;     // of the island
    int door_count;
    int switch_doors[MAX_SWITCHES]; // by switch
    bool has_machines;              // sliding walls or spinners
    bool has_fast_machine;
    int mole_count;

    int surface_count;
    Polygon *surface_outlines;      // by surface; without sides for a circle
    Vec3 beacons[MAX_BEACONS];      // the centre of a floating one; for another, the unedited ground under it
    MapBox swell_boxes[MAX_SWELLS]; // the ground that each moves

    Body *bodies; // one for each kind, by BlobKind, then one for each of the level's blobs
    Shape *kind_shapes;
    Nearby near_edges, near_pads, near_coins, near_surfaces, near_beacons, near_pipes, near_switches, near_spinners;
    bool has_things[MAX_TILES * MAX_TILES]; // by cell: whether any of those but the edges, or any wall, is near it
    bool *has_wall;                         // by square: whether the box of any wall that stands still reaches into it
    double tiles_per_metre;
} Playfield;

Playfield *playfield_create(const Level *level, const Rules *rules);
void playfield_destroy(Playfield *playfield);

// The index of the last of the level's surfaces that holds the place, or -1.
int playfield_surface_at(const Playfield *playfield, Vec2 place);

// The body that a kind has unless a level gives another: in the newest rules, or in that version of them.
void kind_shape(BlobKind kind, Shape *shape);
void kind_shape_in(int version, BlobKind kind, Shape *shape);

// Where a tile's entry is in a Nearby.
static inline int playfield_cell(const Playfield *playfield, Vec2 place) {
    const Lattice *lattice = &playfield->level->lattice;
    int x = (int)clamp(place.x * playfield->tiles_per_metre, 0, lattice->wide - 1);
    int z = (int)clamp(place.z * playfield->tiles_per_metre, 0, lattice->deep - 1);
    return z * lattice->wide + x;
}

// The same for the finer grid of `has_wall`.
static inline int playfield_square(const Playfield *playfield, Vec2 place) {
    const Lattice *lattice = &playfield->level->lattice;
    double scale = SQUARES_A_TILE * playfield->tiles_per_metre;
    int x = (int)clamp(place.x * scale, 0, SQUARES_A_TILE * lattice->wide - 1);
    int z = (int)clamp(place.z * scale, 0, SQUARES_A_TILE * lattice->deep - 1);
    return z * SQUARES_A_TILE * lattice->wide + x;
}
