// A run of a Rush course: from the tee to the cup against the clock, by bending the ground.
// The same level and steering give the same bits. A tick allocates nothing.
#pragma once

#include "live/live_attempt.h"
#include "rush/rules.h"

typedef enum RushPhase { RUSH_ROLLING, RUSH_LOST, RUSH_FINISHED, RUSH_OUT_OF_TIME } RushPhase;

typedef struct Rush {
    LiveAttempt live;
    const RushRules *rules;
    RushPhase phase;
    int tick;       // the clock
    int pause;      // ticks until a lost ball returns
    int checkpoint; // the last beacon on the ground that was lit, or -1
    int losses;
    int splits[MAX_BEACONS]; // by beacon: the tick at which it was lit, or 0
} Rush;

// The level is copied. Only its first ball is played, and every goal serves that one.
Rush *rush_create(const Level *level, int version);
void rush_destroy(Rush *rush);
// `steer` is heeded on every TICKS_PER_STEER-th tick. Does nothing once the run has ended.
void rush_tick(Rush *rush, Steer steer);
uint64_t rush_checksum(const Rush *rush);

static inline bool rush_is_running(const Rush *rush) {
    return rush->phase == RUSH_ROLLING || rush->phase == RUSH_LOST;
}

static inline const Ball *rush_ball(const Rush *rush) {
    return &rush->live.attempt->state.balls[0];
}
