// The grid on which the lawn is drawn, and how far each of its points lies inside the outline and each kind of surface.
// Borders are found between the points from those distances, so that they come out smooth on a coarse grid.
#pragma once

#include "sim/playfield.h"

// Each distance is in metres, below 0 outside, and held within two cells.
typedef struct GridPoint {
    float in_outline;
    float in_sand, in_ice, in_pond;
    float pond_level;
} GridPoint;

typedef struct LawnGrid {
    int steps;         // cells along a tile's side
    double cell;       // metres
    int columns, rows; // of points
    GridPoint *points; // owned; in reading order
} LawnGrid;

LawnGrid lawn_grid_make(const Playfield *playfield, int steps);
void lawn_grid_free(LawnGrid *grid);
