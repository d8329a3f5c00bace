// The skilled bot's run of a Rush course, a step at a time: whether the course can be finished, and how quickly.
#pragma once

#include "level/level.h"

typedef struct RushTrial RushTrial;

typedef struct TrialResult {
    bool has_finished;
    double seconds;
    Places track; // of the ball, until it was first lost; the trial's own
} TrialResult;

// Makes a hole a Rush course, with ground that can be steered on and time to get round.
void rush_course_make(Level *level);

// It works on a copy of the level.
RushTrial *rush_trial_create(const Level *level);
// Safe on NULL.
void rush_trial_destroy(RushTrial *trial);
// True once the run has ended.
bool rush_trial_step(RushTrial *trial);
TrialResult rush_trial_result(const RushTrial *trial);
// The gold time that goes with the bot's.
double gold_for_bot_time(double seconds);
