// The way that a bot follows through a Rush course: a smooth line from the tee by a route to the cup, with the speed
// that each bend allows.
#pragma once

#include "level/level.h"

typedef struct LinePoint {
    Vec2 at;
    double along; // metres from the tee
    double speed;
    bool ends_leg; // it is the cup or a pipe's mouth, and no line joins it to the next
} LinePoint;

typedef struct RacingLine {
    LinePoint *points; // owned
    int count, capacity;
} RacingLine;

// How a bot drives.
typedef struct Driving {
    double top_speed;
    double grip;      // m/s^2 that it trusts in a bend
    double braking;   // m/s^2
    double cup_speed; // at which it arrives
} Driving;

RacingLine racing_line_make(const Level *level, Places route, Driving driving);
void racing_line_free(RacingLine *line);
// The pipe that a route takes by having that place, or NULL.
const Pipe *racing_line_pipe_at(const Level *level, Vec2 place);

// The point nearest to a place, from `first` up to so many metres further along the same leg.
int racing_line_nearest_ahead(const RacingLine *line, int first, double metres, Vec2 place);
// The same on the whole line, among the points from `first` on.
int racing_line_nearest(const RacingLine *line, int first, Vec2 place);
// The first point that is at least so far on, or the end of the leg.
const LinePoint *racing_line_ahead(const RacingLine *line, int from, double metres);
