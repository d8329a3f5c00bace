#include "arcade/steer.h"

#include "arcade/island.h"

#define HILL_STEP (ISLAND_SIZE / (HILL_STEPS - 1))

static Vec2 at_most_unit(Vec2 lean) {
    return vec2_dot(lean, lean) > 1 ? vec2_unit(lean) : lean;
}

static uint8_t hill_step(double metres) {
    return (uint8_t)(1 + round_to_int(clamp(metres, 0, ISLAND_SIZE) / HILL_STEP));
}

Steer steer_make(Vec2 lean, const Vec2 *hill) {
    lean = vec2_scale(at_most_unit(lean), FULL_LEAN);
    return (Steer){(int8_t)round_to_int(lean.x), (int8_t)round_to_int(lean.z), hill ? hill_step(hill->x) : 0,
                   hill ? hill_step(hill->z) : 0};
}

Vec2 steer_lean(Steer steer) {
    return at_most_unit((Vec2){(double)steer.lean_x / FULL_LEAN, (double)steer.lean_z / FULL_LEAN});
}

Vec2 steer_hill(Steer steer) {
    return (Vec2){(steer.hill_x - 1) * HILL_STEP, (steer.hill_z - 1) * HILL_STEP};
}
