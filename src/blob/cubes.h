// The 256 cases of marching cubes. Bit i of a case is set when corner i is inside the body.
// On a face with two inside corners across a diagonal, those stay apart, and no triangle's side crosses a face but
// to follow the skin. So neighbouring cubes always agree, and every mesh closes.
#pragma once

#include <stdint.h>

enum { CUBE_CORNERS = 8, CUBE_EDGES = 12, CUBE_CASES = 256, MAX_CUBE_TRIANGLES = 5 };

// 0 or 1 along x, y and z.
static const uint8_t CORNER_PLACES[CUBE_CORNERS][3] = {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1},
                                                       {0, 1, 0}, {1, 1, 0}, {1, 1, 1}, {0, 1, 1}};
static const uint8_t EDGE_CORNERS[CUBE_EDGES][2] = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {1, 5},
                                                    {2, 6}, {3, 7}, {4, 5}, {5, 6}, {6, 7}, {7, 4}};

typedef struct CubeCase {
    uint8_t base;     // the base case that it is a rotation of
    uint16_t crossed; // bit i is set when the skin crosses edge i
    uint8_t triangle_count;
    uint8_t edges[3 * MAX_CUBE_TRIANGLES]; // three for each triangle, counter-clockwise from outside
} CubeCase;

// Made during the build, by generator/cube_tables.c.
extern const CubeCase CUBE_TABLE[CUBE_CASES];
