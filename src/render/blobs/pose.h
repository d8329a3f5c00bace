// How a body moves: breath, wobble, squash and each kind's gait. For looks alone.
#pragma once

#include "level/level.h"
#include "render/mesh/solids.h"

// One body as it is to be seen.
typedef struct Figure {
    const Shape *shape;
    BlobKind kind; // gives its gait and its look
    Vec3 at;       // its feet
    Vec2 facing;   // of length 1
    Vec2 slope;    // of the ground under it
    double size;
    double stride; // how far its steps have got, in radians
    double effort; // from 0, standing, to 1, walking
    double squash; // above 0 it is lower and wider
    double gulp;   // from 0 to 1 as it swallows; else 0
    double time;   // seconds, for its breath and its blinks
    Vec3 looks_at;
    bool at_rest;  // the rest pose exactly, as the ball would meet it
    Colour colour; // if it is transparent, as when zeroed, its shape's or its kind's
    bool is_guard;
    int hits, all_hits; // that it can still take, and could at first; more than 1 makes it a boss
    double hurt;        // from 1, as it is hit, to 0
} Figure;

Colour figure_colour(const Figure *figure);

// Appends the posed balls to `posed`, measured from `origin` and weighed for its threshold. They must fit.
void pose_figure(const Figure *figure, Vec3 origin, Shape *posed);
// The nearest to its pose that the body comes without bending: it squashes, hops and leans as a whole.
Placement pose_stiffly(const Figure *figure);
// Where the top of its head is in the world.
Vec3 pose_top(const Figure *figure);
// Where its two eyes are in the world, and their radius.
double pose_eyes(const Figure *figure, Vec3 eyes[2]);
