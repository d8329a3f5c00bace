// How a ball is shown: blended between ticks, swelling as it appears, and seen off after the simulation has ended it.
#pragma once

#include "render/scene/moment.h"

typedef struct BallMotion {
    Vec3 before, after; // one tick ago and now
    BallPhase phase;
    double age; // seconds in that phase
} BallMotion;

BallMotion ball_motion_start(const Ball *ball);
// After each tick, and whenever the attempt may have been changed from outside.
void ball_motion_follow(BallMotion *motion, const Ball *ball);
// `blend` is the share of the last tick to show.
ShownBall ball_motion_shown(const BallMotion *motion, const Attempt *attempt, const Ball *ball, double blend);
