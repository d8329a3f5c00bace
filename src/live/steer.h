// All that a player, or a bot, can say in a live mode: four small integers, sixty times a second.
#pragma once

#include "base/vec.h"
#include "sim/rules.h"

enum { TICKS_PER_STEER = 4, FULL_LEAN = 31 };
#define STEER_TIME (TICKS_PER_STEER * TICK)

typedef struct Steer {
    int8_t lean_x, lean_z;  // up to FULL_LEAN either way
    uint8_t hill_x, hill_z; // both 0 for no hill; else see steer_hill
} Steer;

// `lean` is on the map, and is cut to length 1. `hill` is the way from the ball to a hill, or NULL for none.
Steer steer_make(Vec2 lean, const Vec2 *hill);
// At most 1 long.
Vec2 steer_lean(Steer steer);
// The way from the ball to the hill, in metres.
Vec2 steer_hill(Steer steer);

static inline bool steer_heaves(Steer steer) {
    return steer.hill_x != 0;
}

static inline bool steer_is_idle(Steer steer) {
    return steer.lean_x == 0 && steer.lean_z == 0 && !steer_heaves(steer);
}
