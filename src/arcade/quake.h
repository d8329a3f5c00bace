// Turns steering into moving ground: each handle has an aim, and its offset eases toward it.
#pragma once

#include "arcade/island.h"
#include "arcade/steer.h"
#include "sim/attempt.h"

enum { ISLAND_POINT_COUNT = ISLAND_POINTS * ISLAND_POINTS };

typedef struct Quake {
    Vec2 lean;    // as it acts, after fading
    Vec2 hill;    // where the hill is, or last was
    double heave; // how far it has grown, from 0 to 1

    int handle_count;
    struct {
        int handle;
        Pattern taps;
    } handles[ISLAND_POINT_COUNT];
    int32_t aims[ISLAND_POINT_COUNT]; // in the order of `handles`
} Quake;

// At rest, on an island's lattice.
void quake_start(Quake *quake, const Lattice *lattice);
// Takes away, as the ball nears its top speed, the part of a lean that would speed it further.
Vec2 quake_faded(const Tuning *tuning, Vec2 lean, Vec2 velocity);
// Sets the aims, once for each steer.
void quake_aim(Quake *quake, const Tuning *tuning, const Attempt *attempt, Steer steer);
// Moves the ground by one tick's worth. It never spends more than the budget.
void quake_tick(const Quake *quake, const Tuning *tuning, Attempt *attempt);
