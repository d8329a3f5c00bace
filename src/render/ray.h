// What the pointer points at.
#pragma once

#include "ground/lattice.h"

typedef struct Ray {
    Vec3 from, direction; // of length 1
} Ray;

// Where the ray first meets a solid tile from above.
bool ray_meets_ground(Ray ray, const Lattice *lattice, Vec3 *hit);
// Where it meets the plane through `place` that is across `normal`.
bool ray_meets_plane(Ray ray, Vec3 place, Vec3 normal, Vec3 *hit);
