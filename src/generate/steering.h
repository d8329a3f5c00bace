// Finds an edit that sends a draft's ball roughly along its lane, a leg at a time, by keeping each random change that
// helps. The goals are then put where the ball really went, so that the hole is known to have a win.
#pragma once

#include "generate/lane.h"
#include "sim/playfield.h"

typedef struct Steering Steering;

// The playfield and the stream must outlive it.
Steering *steering_create(const Playfield *playfield, const Lane *lane, Random *random);
void steering_destroy(Steering *steering);
// Takes about STEP_WORK. Returns true once it has finished.
bool steering_step(Steering *steering);
// The edit by handle, with the lane as the ball took it. NULL if the ball strayed too far, or left a guard standing.
const int32_t *steering_result(const Steering *steering, Lane *taken);
