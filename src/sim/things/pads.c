// What each kind of pad does to a ball that is on it.
#include "sim/tick.h"

#include <assert.h>

static Vec3 boost_direction(const Ball *ball, const Pad *pad) {
    if (pad->direction.x == 0 && pad->direction.z == 0)
        return vec3_unit(vec3_flatten(ball->velocity, ball->normal));
    double rise = -vec2_dot(pad->direction, vec3_on_map(ball->normal)) / ball->normal.y;
    return vec3_unit(vec2_at_height(pad->direction, rise));
}

static Vec3 boost(const Playfield *playfield, const Ball *ball, const Pad *pad, double step) {
    return vec3_add_scaled(ball->velocity, boost_direction(ball, pad), playfield->rules.boost * step);
}

static Vec3 brake(const Playfield *playfield, const Ball *ball, const Pad *pad, double step) {
    (void)pad;
    return vec3_scale(ball->velocity, 1 - playfield->rules.brake * vec3_length(ball->velocity) * step);
}

static Vec3 jump(const Playfield *playfield, const Ball *ball, const Pad *pad, double step) {
    (void)pad;
    (void)step;
    Vec3 velocity = vec3_flatten(ball->velocity, ball->normal); // a bounce onto the pad adds nothing to the jump
    velocity.y += sqrt(2 * playfield->level->physics.gravity * playfield->rules.jump_height);
    return velocity;
}

// Each returns the ball's velocity after `step` seconds on the pad.
static Vec3 (*const EFFECTS[])(const Playfield *, const Ball *, const Pad *,
                               double step) = {[PAD_BOOST] = boost, [PAD_BRAKE] = brake, [PAD_JUMP] = jump};
static_assert(COUNT_OF(EFFECTS) == PAD_KIND_COUNT, "every kind of pad has an effect");

void pads_cross(Attempt *attempt, Ball *ball, const Step *step) {
    const Nearby *near = &attempt->playfield->near_pads;
    const Pad *pads = attempt->playfield->level->pads;
    int was_on = ball->pad;
    ball->pad = -1;
    for (int i = near->starts[step->cell]; i < near->starts[step->cell + 1] && step->touching; i++) {
        const Pad *pad = &pads[near->items[i]];
        attempt->work += WORK_NEAR_THING;
        if (vec2_distance_squared(vec3_on_map(ball->at), pad->at) > square(pad->radius))
            continue;
        attempt->work += WORK_TOUCH;
        ball_send(attempt, ball, EFFECTS[pad->kind](attempt->playfield, ball, pad, step->length));
        ball->pad = near->items[i];
    }
    if (ball->pad >= 0 && ball->pad != was_on)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_PAD, .index = ball->pad, .pad = pads[ball->pad].kind});
}
