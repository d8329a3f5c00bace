// A blob's skin as triangles: closed, manifold and counter-clockwise from outside.
#pragma once

#include "blob/shape.h"

typedef struct SkinVertex {
    float at[3];
    float normal[3]; // of length 1, down the field's gradient
} SkinVertex;

// The points where the field is sampled. They lie at whole multiples of the cell, so a still body keeps its mesh.
typedef struct SkinGrid {
    Vec3 origin;
    double cell;
    int points[3]; // along x, y and z
} SkinGrid;

// The arrays belong to the mesher that made it, and last until its next run.
typedef struct Skin {
    const SkinVertex *vertices;
    const uint32_t *corners; // into the vertices, three for each triangle
    int vertex_count, triangle_count;
    SkinGrid grid;
} Skin;

// The lowest corner of the cube that holds a triangle. A cube's triangles follow one another.
Vec3 skin_cube_of(const Skin *skin, int triangle);
// The middle of the cube's edge that a vertex is on: where the vertex would be without interpolation.
Vec3 skin_midpoint_of(const Skin *skin, int vertex);
