// What the scene is to draw.
#pragma once

#include "render/things/styles.h"
#include "sim/attempt.h"

enum { MAX_GHOSTS = 8 };

typedef struct ShownBall {
    Vec3 at;       // its centre, blended between ticks or sinking into the cup
    double shrink; // from 0, whole, to 1, gone
} ShownBall;

// A see-through ball, as of a preview or a record.
typedef struct GhostBall {
    Vec3 at;
    int ball; // the index of the one that it looks like
    double opacity;
} GhostBall;

// Beacons, doors, blobs and the ground are drawn from the attempt alone, so it may be of any tick.
// Zero is a sound default for all that follows `balls`.
typedef struct Moment {
    const Attempt *attempt;
    ShownBall balls[MAX_TEES]; // as many as the attempt has
    GhostBall ghosts[MAX_GHOSTS];
    int ghost_count;
    const BallStyle *style;  // of a ball that plays alone; NULL for the plain one
    const TrailStyle *trail; // likewise

    double roll_time;   // seconds of simulation, blended between ticks, for sliding walls and spinners
    double time;        // seconds on any steady clock, for the flag, water and coins
    double sculpting;   // 0 to 1: contour lines and slope arrows
    double bending;     // 0 to 1: tints ground by how far it is from its rest
    double cup_shut;    // 0 to 1: a grating covers the cups, and padlocks take the place of their flags
    double celebration; // seconds since the hole was won, or 0: the flags leap
    int glow_handle;    // the ground that it moves is lit...
    double glow;        // ...this much, from 0 to 1
} Moment;

// The attempt exactly as it stands, for a still picture.
Moment moment_of(const Attempt *attempt);
// How the ball of that index looks.
const BallStyle *moment_ball_style(const Moment *moment, int index);
