// What lies on the ground: pads, coins and the cup.
#include "ground/surface.h"
#include "sim/tick.h"

static Vec3 boost_direction(const Ball *ball, const Pad *pad) {
    if (pad->direction.x == 0 && pad->direction.z == 0)
        return vec3_unit(vec3_flatten(ball->velocity, ball->normal));
    double rise = -vec2_dot(pad->direction, vec3_on_map(ball->normal)) / ball->normal.y;
    return vec3_unit(vec2_at_height(pad->direction, rise));
}

static Vec3 velocity_after(const Attempt *attempt, const Pad *pad, double step) {
    const Rules *rules = &attempt->playfield->rules;
    const Ball *ball = &attempt->state.ball;
    Vec3 velocity = ball->velocity;
    if (pad->kind == PAD_BOOST)
        return vec3_add_scaled(velocity, boost_direction(ball, pad), rules->boost * step);
    if (pad->kind == PAD_BRAKE)
        return vec3_scale(velocity, 1 - rules->brake * vec3_length(velocity) * step);
    velocity = vec3_flatten(velocity, ball->normal); // a bounce onto the pad adds nothing to the jump
    velocity.y += sqrt(2 * attempt->playfield->level->physics.gravity * rules->jump_height);
    return velocity;
}

void props_cross_pads(Attempt *attempt, int cell, bool touching, double step) {
    const Nearby *near = &attempt->playfield->near_pads;
    Ball *ball = &attempt->state.ball;
    int was_on = ball->pad;
    ball->pad = -1;
    for (int i = near->starts[cell]; i < near->starts[cell + 1] && touching; i++) {
        const Pad *pad = &attempt->playfield->level->pads[near->items[i]];
        if (vec2_distance_squared(vec3_on_map(ball->at), pad->at) > square(pad->radius))
            continue;
        ball_send(attempt, velocity_after(attempt, pad, step));
        ball->pad = near->items[i];
    }
    if (ball->pad >= 0 && ball->pad != was_on)
        tick_report(attempt, (Event){.type = EVENT_PAD,
                                     .at = ball->at,
                                     .speed = vec3_length(ball->velocity),
                                     .index = ball->pad,
                                     .pad = attempt->playfield->level->pads[ball->pad].kind});
}

void props_take_coins(Attempt *attempt, int cell) {
    const Nearby *near = &attempt->playfield->near_coins;
    AttemptState *state = &attempt->state;
    double reach_squared = square(attempt->playfield->rules.coin_reach);
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        int coin = near->items[i];
        Vec2 place = attempt->playfield->level->coins[coin];
        if (vec2_distance_squared(vec3_on_map(state->ball.at), place) > reach_squared ||
            attempt_has_coin(attempt, coin))
            continue;
        Vec3 at = vec2_at_height(place, surface_height(&attempt->ground.lattice, place) + COIN_HOVER);
        if (vec3_distance_squared(state->ball.at, at) > reach_squared)
            continue;
        state->coins_taken[coin / 8] |= (uint8_t)(1 << coin % 8);
        state->coins++;
        tick_report(attempt, (Event){.type = EVENT_COIN, .at = state->ball.at, .index = coin});
    }
}

// The speed that drops shrinks with the chord that the ball would cross.
void props_cross_cup(Attempt *attempt) {
    Ball *ball = &attempt->state.ball;
    double inside =
        1 - vec2_distance_squared(vec3_on_map(ball->at), attempt->playfield->level->cup) / square(CUP_RADIUS);
    bool was_over = ball->over_cup;
    ball->over_cup = inside > 0 && ball->grounded && !attempt->state.cup_shut;
    if (ball->over_cup &&
        vec3_dot(ball->velocity, ball->velocity) <= square(attempt->playfield->rules.cup_speed) * inside)
        tick_end(attempt, attempt_result(attempt).balance >= 0 ? OUTCOME_HOLED : OUTCOME_OVERDRAWN);
    else if (was_over && !ball->over_cup)
        tick_report(attempt, (Event){.type = EVENT_SKIP, .at = ball->at, .speed = vec3_length(ball->velocity)});
}
