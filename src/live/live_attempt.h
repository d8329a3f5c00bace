// An attempt whose ground the players bend as it runs, with the level and the playfield that it needs.
#pragma once

#include "live/bending.h"

// It must not move once it has started.
typedef struct LiveAttempt {
    Level level;
    Playfield *playfield;
    Attempt *attempt;
    Bending bending;
} LiveAttempt;

// Takes the level over, and gives it the physics and the budget of the rules. The mode keeps its own clock.
void live_start(LiveAttempt *live, Level level, const LiveRules *live_rules, const Rules *rules);
// Safe on a zeroed one, and leaves one.
void live_free(LiveAttempt *live);
// Moves the ground for the tick of that number, which heeds the steers, one for each ball, if it is a multiple of
// TICKS_PER_STEER. The caller then runs attempt_tick.
void live_bend(LiveAttempt *live, int tick, const Steer *steers);

// All that changes in one.
typedef struct LiveSnapshot {
    void *state;
    int32_t *offsets, *aims;
    Bender players[MAX_TEES];
} LiveSnapshot;

LiveSnapshot live_save(const LiveAttempt *live);
// Into any that started from the same level and rules.
void live_restore(LiveAttempt *live, const LiveSnapshot *snapshot);
void live_snapshot_free(LiveSnapshot *snapshot);
