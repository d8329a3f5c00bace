#include "live/steer.h"

// Replays hold steers, so these are part of their format.
enum { HILL_AT_BALL = 128, HILL_STEPS = 127 };
#define HILL_STEP 0.2 // metres

static Vec2 at_most_unit(Vec2 lean) {
    return vec2_dot(lean, lean) > 1 ? vec2_unit(lean) : lean;
}

static uint8_t hill_byte(double metres) {
    return (uint8_t)(HILL_AT_BALL + round_to_int(clamp(metres / HILL_STEP, -HILL_STEPS, HILL_STEPS)));
}

Steer steer_make(Vec2 lean, const Vec2 *hill) {
    Vec2 steps = vec2_scale(at_most_unit(lean), FULL_LEAN);
    Steer steer = {.lean_x = (int8_t)round_to_int(steps.x), .lean_z = (int8_t)round_to_int(steps.z)};
    if (hill) {
        steer.hill_x = hill_byte(hill->x);
        steer.hill_z = hill_byte(hill->z);
    }
    return steer;
}

Vec2 steer_lean(Steer steer) {
    return at_most_unit((Vec2){(double)steer.lean_x / FULL_LEAN, (double)steer.lean_z / FULL_LEAN});
}

Vec2 steer_hill(Steer steer) {
    return (Vec2){(steer.hill_x - HILL_AT_BALL) * HILL_STEP, (steer.hill_z - HILL_AT_BALL) * HILL_STEP};
}
