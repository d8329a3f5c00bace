// How far each place is from the cup, going round walls and gaps where that is shorter than over them.
#pragma once

#include "sim/course.h"

typedef struct Compass {
    Vec2 cup;
    double cell; // metres
    int columns, rows;
    double *detours; // by cell: metres more than the way would be over open ground
} Compass;

Compass compass_make(const Course *course);
void compass_free(Compass *compass);
double compass_distance(const Compass *compass, Vec2 place);
