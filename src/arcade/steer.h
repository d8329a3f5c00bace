// All that a player, or a bot, can say to Arcade: four small integers, sixty times a second.
#pragma once

#include "base/vec.h"

#include <stdbool.h>

enum { TICKS_PER_STEER = 4, FULL_LEAN = 31, HILL_STEPS = 63 };

typedef struct Steer {
    int8_t lean_x, lean_z;  // up to FULL_LEAN either way
    uint8_t hill_x, hill_z; // from 1 to HILL_STEPS across the island; both 0 for no hill
} Steer;

// `lean` is on the map, and is cut to length 1. `hill` is a place, or NULL; one off the island is moved onto its rim.
Steer steer_make(Vec2 lean, const Vec2 *hill);
// At most 1 long.
Vec2 steer_lean(Steer steer);
Vec2 steer_hill(Steer steer);

static inline bool steer_heaves(Steer steer) {
    return steer.hill_x != 0;
}
