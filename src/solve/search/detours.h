// How much farther than the straight line the way to a place is: round walls and gaps, or less through a pipe.
#pragma once

#include "sim/playfield.h"

// A grid over the map, with a layer for each destination.
typedef struct Detours {
    double cell; // metres
    int columns, rows;
    float *extra;     // by destination, then cell: metres
    float *distances; // likewise: the whole way
} Detours;

// The more destinations, the coarser the grid, so that it takes a few milliseconds at most.
Detours detours_make(const Playfield *playfield, const Vec2 *destinations, int count);
void detours_free(Detours *detours);

// A place on the way, from which the rest is straight; or the mouth of the pipe that the way takes.
Vec2 detours_corner(const Detours *detours, int destination, Vec2 from);

static inline int detours_cell_at(const Detours *detours, Vec2 place) {
    return (int)clamp(place.z / detours->cell, 0, detours->rows - 1) * detours->columns +
           (int)clamp(place.x / detours->cell, 0, detours->columns - 1);
}

static inline double detours_extra(const Detours *detours, int destination, int cell) {
    return detours->extra[destination * detours->columns * detours->rows + cell];
}
