// The control points of a map of Bézier tiles, which share their borders.
#pragma once

#include "ground/polygon.h"

enum { MIN_DEGREE = 3, MAX_DEGREE = 8, MAX_TILES = 32 }; // tiles a side

typedef struct Point {
    int column, row;
} Point;

// A tile of the map, solid or not.
typedef struct Tile {
    int x, z;
} Tile;

typedef struct Lattice {
    int degree;
    double tile_size;
    int wide, deep;                   // in tiles
    int columns, rows;                // in points
    bool solid[MAX_TILES][MAX_TILES]; // [z][x]: only a mask, as the whole rectangle is glued
    double *heights;                  // owned; by lattice_index
    Polygon outline;                  // owned; if it has sides, only what is inside is solid
} Lattice;

// Level at height 0, with every tile solid.
Lattice lattice_make(int wide, int deep, int degree, double tile_size);
Lattice lattice_copy(const Lattice *lattice);
void lattice_free(Lattice *lattice);

// Makes every point on an inner seam the mean of its neighbours across it: columns first, then rows.
void lattice_glue(Lattice *lattice);
// Sets all heights from one per tile corner, (wide + 1) * (deep + 1) in reading order, bilinearly. Does not glue.
void lattice_spread(Lattice *lattice, const double *corners);

// Whether the place is on a solid tile or its border, whatever the outline.
bool lattice_has_tile_at(const Lattice *lattice, Vec2 place);
// Whether there is ground at the place: it has a tile, and is inside any outline.
bool lattice_covers(const Lattice *lattice, Vec2 place);
// Whether it is so at each corner of the square that reaches `margin` from the place.
bool lattice_has_room(const Lattice *lattice, Vec2 place, double margin);
// Whether the point is a control point of a solid tile that the outline leaves some of.
bool lattice_point_is_solid(const Lattice *lattice, Point point);

static inline bool lattice_has_outline(const Lattice *lattice) {
    return lattice->outline.sides.count > 0;
}

static inline int lattice_count(const Lattice *lattice) {
    return lattice->columns * lattice->rows;
}

static inline int lattice_index(const Lattice *lattice, Point point) {
    return point.row * lattice->columns + point.column;
}

static inline Point lattice_point(const Lattice *lattice, int index) {
    return (Point){index % lattice->columns, index / lattice->columns};
}

static inline bool lattice_has_point(const Lattice *lattice, Point point) {
    return point.column >= 0 && point.column < lattice->columns && point.row >= 0 && point.row < lattice->rows;
}

// Metres between neighbouring points.
static inline double lattice_spacing(const Lattice *lattice) {
    return lattice->tile_size / lattice->degree;
}

static inline Vec2 lattice_place(const Lattice *lattice, Point point) {
    return (Vec2){point.column * lattice_spacing(lattice), point.row * lattice_spacing(lattice)};
}

// False off the map too.
static inline bool lattice_is_solid(const Lattice *lattice, Tile tile) {
    return tile.x >= 0 && tile.x < lattice->wide && tile.z >= 0 && tile.z < lattice->deep &&
           lattice->solid[tile.z][tile.x];
}

// The tile under a place, or the nearest one of the map.
static inline Tile lattice_tile_at(const Lattice *lattice, Vec2 place) {
    double per_metre = 1 / lattice->tile_size;
    return (Tile){(int)clamp(place.x * per_metre, 0, lattice->wide - 1),
                  (int)clamp(place.z * per_metre, 0, lattice->deep - 1)};
}
