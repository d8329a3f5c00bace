// The winding way that a generated hole asks for, from its tee by its goals to its cup.
#pragma once

#include "base/random.h"
#include "base/vec.h"

enum { MAX_LANE_GOALS = 4, MAX_STOPS = MAX_LANE_GOALS + 2, LANE_TILE_SIZE = 3 };

typedef struct Lane {
    Vec2 stops[MAX_STOPS];    // the tee, the goals and the cup
    Vec2 headings[MAX_STOPS]; // of length 1: the way in which a ball passes each
    int count;
    double room;    // that the island leaves on each side of it
    int wide, deep; // the map that holds it, in tiles
} Lane;

// `sharpness` is about the tangent of the angle by which it turns at each goal.
Lane lane_draw(int goals, double sharpness, Random *random);
double lane_length(const Lane *lane);
double lane_distance(const Lane *lane, Vec2 place);
// About how many metres along the lane a place is. It changes smoothly, even between the two sides of a bend.
double lane_progress(const Lane *lane, Vec2 place);

// A place so far ahead of another and so far to its right, to 10 cm, as a person would write it.
Vec2 place_from(Vec2 place, Vec2 heading, double ahead, double right);
Vec2 place_rounded(Vec2 place);
