// How blobs meet the ball, one another and their end.
#include "ground/surface.h"
#include "sim/tick.h"

static Event blob_event(const Attempt *attempt, EventType type, int index) {
    const Blob *blob = &attempt->state.blobs[index];
    Box bounds = attempt->playfield->bodies[blob->body].bounds;
    return (Event){.type = type,
                   .at = {blob->at.x, blob->at.y + blob->size * (bounds.low.y + bounds.high.y) / 2, blob->at.z},
                   .speed = vec3_length(attempt->state.ball.velocity),
                   .index = index,
                   .kind = blob->kind,
                   .size = blob->size,
                   .toughness = blob->toughness};
}

static void resize(const Attempt *attempt, Blob *blob, double size) {
    blob->toughness = lesser(blob->toughness * size / blob->size, attempt->playfield->rules.max_toughness);
    blob->size = size;
}

// The halves spring to either side of the ball's way.
static void split(Attempt *attempt, int index) {
    AttemptState *state = &attempt->state;
    const Rules *rules = &attempt->playfield->rules;
    const Blob *whole = &state->blobs[index];
    Vec2 way = vec2_unit(vec3_on_map(state->ball.velocity));
    if (vec2_dot(way, way) == 0)
        way = whole->facing;
    for (int side = -1; side <= 1; side += 2) {
        Blob half = *whole;
        half.kind = BLOB_HUNTER;
        half.body = BLOB_HUNTER;
        half.phase = PHASE_SPRINGING;
        half.age = half.waypoint = half.way = 0;
        half.facing = (Vec2){side * way.z, -side * way.x};
        half.velocity = vec2_at_height(vec2_scale(half.facing, rules->split_speed), 0);
        half.speed = rules->hunt_speed;
        resize(attempt, &half, whole->size * cube_root(0.5));
        state->blobs[state->blob_count++] = half;
    }
    tick_report(attempt, blob_event(attempt, EVENT_SPLIT, index));
}

static void shove_ball(Attempt *attempt, Vec3 from) {
    const Rules *rules = &attempt->playfield->rules;
    const Ball *ball = &attempt->state.ball;
    double force = rules->blast_shove * (1 - vec3_distance(ball->at, from) / rules->blast_radius);
    Vec2 away = vec2_unit(vec3_on_map(vec3_sub(ball->at, from)));
    if (force > 0)
        ball_send(attempt, vec3_add_scaled(ball->velocity, vec2_at_height(away, rules->blast_loft), force));
}

// Other bombers are lit, not popped, so that a chain is seen to travel.
static void explode(Attempt *attempt, Blob *bomber) {
    AttemptState *state = &attempt->state;
    bomber->phase = PHASE_CRATER;
    bomber->age = 0;
    shove_ball(attempt, bomber->at);
    for (int i = 0; i < state->blob_count; i++) {
        Blob *blob = &state->blobs[i];
        if (blob->phase >= PHASE_SPRINGING || blob->kind == BLOB_JELLY ||
            vec2_distance(vec3_on_map(blob->at), vec3_on_map(bomber->at)) > attempt->playfield->rules.blast_radius)
            continue;
        if (blob->kind == BLOB_BOMBER) {
            blob->phase = PHASE_LIT;
            blob->age = 0;
            blob->velocity = (Vec3){0, 0, 0};
        } else {
            clash_pop(attempt, i, POP_BLASTED);
        }
    }
}

void clash_pop(Attempt *attempt, int index, PopCause cause) {
    AttemptState *state = &attempt->state;
    Blob *blob = &state->blobs[index];
    state->chain = attempt_chain(attempt) + 1;
    state->last_pop_tick = state->tick;
    state->popped++;
    state->pop_score += SCORE_PER_POP * state->chain;

    Event event = blob_event(attempt, EVENT_POP, index);
    event.cause = cause;
    event.chain = state->chain;
    event.score = SCORE_PER_POP * state->chain;
    tick_report(attempt, event);

    blob->phase = PHASE_GONE;
    if (blob->kind == BLOB_BOMBER)
        explode(attempt, blob);
    else if (blob->kind == BLOB_SPLITTER && (cause == POP_STRUCK || cause == POP_BLASTED))
        split(attempt, index);
}

// Against the field of the rest pose, in the blob's own frame.
static bool touches_ball(const Attempt *attempt, const Blob *blob, Vec3 *normal) {
    const Body *body = &attempt->playfield->bodies[blob->body];
    Vec3 apart = vec3_sub(attempt->state.ball.at, blob->at);
    if (square(apart.x) + square(apart.z) > square(body->reach * blob->size + BALL_RADIUS))
        return false;
    Vec2 ahead = blob->facing;
    Vec3 local = {apart.x * ahead.z - apart.z * ahead.x, apart.y, apart.x * ahead.x + apart.z * ahead.z}, out;
    if (!shape_touches(body->shape, vec3_scale(local, 1 / blob->size), BALL_RADIUS / blob->size, &out))
        return false;
    *normal = (Vec3){out.x * ahead.z + out.z * ahead.x, out.y, out.z * ahead.z - out.x * ahead.x};
    return true;
}

static void bounce_off(Attempt *attempt, int index, Vec3 normal, double step) {
    const Blob *jelly = &attempt->state.blobs[index];
    double approach = vec3_dot(vec3_sub(jelly->velocity, attempt->state.ball.velocity), normal);
    Event event = blob_event(attempt, EVENT_JELLY, index);
    event.speed = barrier_deflect(attempt, (Barrier){.normal = normal,
                                                     .velocity = jelly->velocity,
                                                     .depth = greater(approach, 0) * step,
                                                     .bounce = attempt->playfield->rules.jelly_bounce});
    if (event.speed > attempt->playfield->rules.settle_speed)
        tick_report(attempt, event);
}

static void pop_or_eat(Attempt *attempt, int index) {
    AttemptState *state = &attempt->state;
    const Rules *rules = &attempt->playfield->rules;
    bool graced = state->popped > 0 && state->tick - state->last_pop_tick < ticks_in(rules->pop_grace);
    // The slack lets a ball teed off at just the toughness count, whatever rounding has done to it since.
    if (graced || vec3_length(state->ball.velocity) >= state->blobs[index].toughness - 1e-9) {
        clash_pop(attempt, index, POP_STRUCK);
        ball_send(attempt, vec3_scale(state->ball.velocity, rules->pop_keep));
    } else if (state->tick >= state->safe_until) {
        state->eater = index;
        tick_report(attempt, blob_event(attempt, EVENT_EAT, index));
        tick_end(attempt, OUTCOME_EATEN);
    }
}

void clash_meet_ball(Attempt *attempt, double step) {
    for (int i = 0; i < attempt->state.blob_count && attempt->state.outcome == OUTCOME_NONE; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        Vec3 normal;
        if (blob->phase >= PHASE_SPRINGING || !touches_ball(attempt, blob, &normal))
            continue;
        if (blob->kind == BLOB_JELLY)
            bounce_off(attempt, i, normal, step);
        else if (blob->kind == BLOB_BOMBER)
            clash_pop(attempt, i, POP_STRUCK);
        else
            pop_or_eat(attempt, i);
    }
}

static double volume(const Blob *blob) {
    return blob->size * blob->size * blob->size;
}

// The larger one takes in the other and moves to their joint middle.
static void merge(Attempt *attempt, int larger, int smaller) {
    Blob *kept = &attempt->state.blobs[larger], *taken = &attempt->state.blobs[smaller];
    double joint = volume(kept) + volume(taken);
    Vec2 middle = vec3_on_map(vec3_lerp(kept->at, taken->at, volume(taken) / joint));
    if (lattice_covers(&attempt->ground.lattice, middle))
        kept->at = vec2_at_height(middle, surface_height(&attempt->ground.lattice, middle));
    resize(attempt, kept, cube_root(joint));
    taken->phase = PHASE_GONE;
    tick_report(attempt, blob_event(attempt, EVENT_MERGE, larger));
}

static bool can_merge(const Blob *blob) {
    return blob->kind == BLOB_HUNTER && blob->phase < PHASE_SPRINGING;
}

void clash_merge_hunters(Attempt *attempt) {
    const Blob *blobs = attempt->state.blobs;
    for (int i = 0; i < attempt->state.blob_count; i++) {
        for (int j = i + 1; j < attempt->state.blob_count && can_merge(&blobs[i]); j++) {
            if (!can_merge(&blobs[j]) ||
                vec3_distance_squared(blobs[i].at, blobs[j].at) > square(BLOB_RADIUS * (blobs[i].size + blobs[j].size)))
                continue;
            // Of two as large, the tougher takes the other in. Only in Arcade can they differ.
            bool first_is_larger = blobs[i].size == blobs[j].size ? blobs[i].toughness >= blobs[j].toughness
                                                                  : blobs[i].size > blobs[j].size;
            merge(attempt, first_is_larger ? i : j, first_is_larger ? j : i);
        }
    }
}
