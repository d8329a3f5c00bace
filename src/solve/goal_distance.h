// How far each place is from the cup, going round walls and gaps where that is shorter than over them.
#pragma once

#include "sim/playfield.h"

typedef struct GoalDistance {
    Vec2 cup;
    double cell; // metres
    int columns, rows;
    double *detours; // by cell: metres more than the way would be over open ground
} GoalDistance;

GoalDistance goal_distance_make(const Playfield *playfield);
void goal_distance_free(GoalDistance *distances);
double goal_distance_at(const GoalDistance *distances, Vec2 place);
