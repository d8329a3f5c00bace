// Turns each player's steering into moving ground: every handle has an aim, and its offset eases toward it.
// It works on any lattice, and its cost is that of the ground near the balls.
#pragma once

#include "live/rules.h"
#include "live/steer.h"
#include "sim/attempt.h"

// What one player is doing to the ground. Player i has ball i.
typedef struct Bender {
    Vec2 lean;     // as it acts, after fading
    Vec2 hill;     // where the hill is, or last was
    double heave;  // how far it has grown, from 0 to 1
    int hill_left; // ticks, for a hill that lasts a set time
    int rest_left; // ticks until another may rise
} Bender;

typedef struct Bending {
    LiveRules rules;
    double budget; // of each player, on this lattice
    Bender players[MAX_TEES];

    // Owned, and by handle.
    int32_t *aims;
    Pattern *taps; // empty where an index is no handle
    bool *is_moving;
    int handle_count;

    int *moving; // owned: the handles whose aim or offset is not 0
    int moving_count;
    double *heights; // owned, by point; all 0 between calls
    double *wanted;  // owned, by handle: one player's aims before they are fitted to the budget
} Bending;

Bending bending_make(const LiveRules *rules, const Lattice *lattice);
void bending_free(Bending *bending);
// Levels the ground at once, and forgets all steering.
void bending_reset(Bending *bending, Ground *ground);
// Takes up a ground whose offsets were set from outside, with these aims.
void bending_resume(Bending *bending, const Ground *ground, const int32_t *aims);

// Sets the aims from a steer for each ball. Call it once in TICKS_PER_STEER ticks.
void bending_aim(Bending *bending, const Attempt *attempt, const Steer *steers);
// Moves the ground by one tick's worth. No player bends more than their budget.
void bending_tick(Bending *bending, Attempt *attempt);

// Takes away, as the ball nears its top speed, the part of a lean that would speed it further.
Vec2 lean_faded(const LiveRules *rules, Vec2 lean, Vec2 velocity);
