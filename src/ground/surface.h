// The exact surface of a lattice. A missing tile has one too, and off the map the border's height carries on.
#pragma once

#include "ground/lattice.h"

typedef struct Surface {
    double height;
    Vec2 slope; // rise per metre east and south
} Surface;

Surface surface_at(const Lattice *lattice, Vec2 place);
// The same, `u` of the way east and `v` of the way south across one tile.
Surface surface_in_tile(const Lattice *lattice, Tile tile, double u, double v);
// The lowest height on any solid tile, sampled at every lattice point.
double surface_lowest(const Lattice *lattice);

static inline double surface_height(const Lattice *lattice, Vec2 place) {
    return surface_at(lattice, place).height;
}

static inline Vec3 surface_normal(Surface surface) {
    double y = 1 / sqrt(1 + vec2_dot(surface.slope, surface.slope));
    return (Vec3){-surface.slope.x * y, y, -surface.slope.z * y};
}
