// What the scene is to draw.
#pragma once

#include "render/scene/viewpoint.h"
#include "sim/attempt.h"

// Zero is a sound default for all that follows `ball`.
typedef struct Moment {
    const Attempt *attempt;
    Vec3 ball;          // its centre, blended between ticks or sinking into the cup
    double ball_shrink; // from 0, whole, to 1, gone
    double ball_turned; // seconds of simulation since the last draw, for which the ball turns by its spin
    double time;        // seconds on any steady clock, for the flag, water and coins
    double sculpting;   // 0 to 1: contour lines and slope arrows
    double bending;     // 0 to 1: tints ground by how far it is from its rest
    double cup_shut;    // 0 to 1: the cup closes and the flag sinks
    double celebration; // seconds since the ball dropped, or 0: the flag leaps
} Moment;
