// Blows, pops, and what follows from them: splitting and exploding.
#include "sim/tick.h"

static const Ball *ball_or_nearest(const Attempt *attempt, const Blob *blob, const Ball *ball) {
    if (!ball)
        ball = attempt_nearest_ball(attempt, vec3_on_map(blob->at));
    return ball ? ball : &attempt->state.balls[0];
}

Event blob_event(const Attempt *attempt, EventType type, int index, const Ball *ball) {
    const Blob *blob = &attempt->state.blobs[index];
    Box bounds = attempt->playfield->bodies[blob->body].bounds;
    ball = ball_or_nearest(attempt, blob, ball);
    return (Event){.type = type,
                   .ball = ball->index,
                   .at = {blob->at.x, blob->at.y + blob->size * (bounds.low.y + bounds.high.y) / 2, blob->at.z},
                   .velocity = ball->velocity,
                   .speed = vec3_length(ball->velocity),
                   .index = index,
                   .kind = blob->kind,
                   .size = blob->size,
                   .toughness = blob->toughness};
}

void blob_resize(const Attempt *attempt, Blob *blob, double size) {
    blob->toughness = lesser(blob->toughness * size / blob->size, attempt->playfield->rules.max_toughness);
    blob->size = size;
}

void blob_take_blow(Attempt *attempt, int index, PopCause cause, const Ball *ball) {
    const Rules *rules = &attempt->playfield->rules;
    Blob *boss = &attempt->state.blobs[index];
    Event event = blob_event(attempt, EVENT_BLOW, index, ball);
    event.cause = cause;
    tick_report(attempt, event);
    boss->hits--;
    boss->bounces_until = attempt->state.tick + ticks_in(rules->boss_time);
    blob_resize(attempt, boss, boss->size * rules->boss_shrink);
}

// The halves spring to either side of the ball's way.
static void split(Attempt *attempt, int index, const Ball *ball) {
    AttemptState *state = &attempt->state;
    const Rules *rules = &attempt->playfield->rules;
    const Blob *whole = &state->blobs[index];
    Vec2 way = vec2_unit(vec3_on_map(ball_or_nearest(attempt, whole, ball)->velocity));
    if (vec2_dot(way, way) == 0)
        way = whole->facing;
    for (int side = -1; side <= 1; side += 2) {
        Blob half = *whole;
        half.kind = BLOB_HUNTER;
        half.body = BLOB_HUNTER;
        half.phase = PHASE_SPRINGING;
        half.age = half.waypoint = half.way = 0;
        half.is_boss = false;
        half.facing = (Vec2){side * way.z, -side * way.x};
        half.velocity = vec2_at_height(vec2_scale(half.facing, rules->split_speed), 0);
        half.speed = rules->hunt_speed;
        blob_resize(attempt, &half, whole->size * cube_root(0.5));
        state->blobs[state->blob_count++] = half;
    }
    tick_report(attempt, blob_event(attempt, EVENT_SPLIT, index, ball));
}

static void shove_balls(Attempt *attempt, int bomber) {
    const Rules *rules = &attempt->playfield->rules;
    Vec3 from = attempt->state.blobs[bomber].at;
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++) {
        double force = rules->blast_shove * (1 - vec3_distance(ball->at, from) / rules->blast_radius);
        if (force <= 0 || ball->phase != BALL_ROLLING)
            continue;
        Vec2 away = vec2_unit(vec3_on_map(vec3_sub(ball->at, from)));
        ball_send(attempt, ball, vec3_add_scaled(ball->velocity, vec2_at_height(away, rules->blast_loft), force));
        tick_report_ball(attempt, ball, (Event){.type = EVENT_SHOVE, .index = bomber, .speed = force});
    }
}

// Other bombers are lit, not popped, so that a chain is seen to travel.
static void explode(Attempt *attempt, int index) {
    AttemptState *state = &attempt->state;
    Blob *bomber = &state->blobs[index];
    bomber->phase = PHASE_CRATER;
    bomber->age = 0;
    shove_balls(attempt, index);
    for (int i = 0; i < state->blob_count; i++) {
        Blob *blob = &state->blobs[i];
        if (!blob_is_active(blob) || blob_kind(blob)->bounces ||
            vec2_distance(vec3_on_map(blob->at), vec3_on_map(bomber->at)) > attempt->playfield->rules.blast_radius)
            continue;
        if (blob->hits > 1) {
            blob_take_blow(attempt, i, POP_BLASTED, NULL);
        } else if (blob_kind(blob)->explodes) {
            blob->phase = PHASE_LIT;
            blob->age = 0;
            blob->velocity = (Vec3){0, 0, 0};
        } else {
            blob_pop(attempt, i, POP_BLASTED, NULL);
        }
    }
}

void blob_pop(Attempt *attempt, int index, PopCause cause, const Ball *ball) {
    AttemptState *state = &attempt->state;
    Blob *blob = &state->blobs[index];
    state->chain = attempt_chain(attempt) + 1;
    state->last_pop_tick = state->tick;
    state->popped++;

    Event event = blob_event(attempt, EVENT_POP, index, ball);
    event.cause = cause;
    event.chain = state->chain;
    event.score = attempt->playfield->rules.score_per_pop * state->chain;
    state->pop_score += event.score;
    tick_report(attempt, event);

    blob->phase = PHASE_GONE;
    if (blob_kind(blob)->explodes)
        explode(attempt, index);
    else if (blob_kind(blob)->splits && (cause == POP_STRUCK || cause == POP_BLASTED))
        split(attempt, index, ball);
    if (blob->is_guard)
        blobs_count_guards(attempt);
}
