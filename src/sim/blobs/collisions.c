// How blobs meet balls and one another.
#include "ground/surface.h"
#include "sim/tick.h"

// Against the field of the rest pose, in the blob's own frame.
static bool touches_ball(Attempt *attempt, const Blob *blob, const Ball *ball, Vec3 *normal) {
    const Body *body = &attempt->playfield->bodies[blob->body];
    double radius = attempt->playfield->rules.ball_radius;
    Vec3 apart = vec3_sub(ball->at, blob->at);
    if (square(apart.x) + square(apart.z) > square(body->reach * blob->size + radius))
        return false;
    if (!blob_is_active(blob) || blob_kind(blob)->burrows)
        return false;
    attempt->work += (int64_t)body->shape->count * WORK_NEAR_THING;
    Vec2 ahead = blob->facing;
    Vec3 local = {apart.x * ahead.z - apart.z * ahead.x, apart.y, apart.x * ahead.x + apart.z * ahead.z};
    Vec3 out;
    if (!shape_touches(body->shape, vec3_scale(local, 1 / blob->size), radius / blob->size, &out))
        return false;
    attempt->work += (int64_t)body->shape->count * (body->shape->count + 8) * WORK_NEAR_THING;
    *normal = (Vec3){out.x * ahead.z + out.z * ahead.x, out.y, out.z * ahead.z - out.x * ahead.x};
    return true;
}

static void bounce_off(Attempt *attempt, int index, Ball *ball, Vec3 normal, double step) {
    const Rules *rules = &attempt->playfield->rules;
    const Blob *blob = &attempt->state.blobs[index];
    double approach = vec3_dot(vec3_sub(blob->velocity, ball->velocity), normal);
    double impact = barrier_deflect(attempt, ball,
                                    (Barrier){.normal = normal,
                                              .velocity = blob->velocity,
                                              .depth = greater(approach, 0) * step,
                                              .bounce = rules->jelly_bounce});
    if (impact > rules->settle_speed) {
        Event event = blob_event(attempt, EVENT_JELLY, index, ball);
        event.speed = impact;
        tick_report(attempt, event);
    }
}

static bool is_a_blow(const Attempt *attempt, const Blob *blob, const Ball *ball) {
    const AttemptState *state = &attempt->state;
    bool graced =
        state->popped > 0 && state->tick - state->last_pop_tick < ticks_in(attempt->playfield->rules.pop_grace);
    // The slack lets a ball teed off at just the toughness count, whatever rounding has done to it since.
    return !blob_kind(blob)->eats || graced || vec3_length(ball->velocity) >= blob->toughness - 1e-9;
}

static void eat(Attempt *attempt, int index, Ball *ball) {
    ball->eater = index;
    tick_report(attempt, blob_event(attempt, EVENT_EAT, index, ball));
    outcome_end_ball(attempt, ball, OUTCOME_EATEN);
}

static void meet(Attempt *attempt, int index, Ball *ball, Vec3 normal, double step) {
    const Blob *blob = &attempt->state.blobs[index];
    if (blob_kind(blob)->bounces || attempt->state.tick < blob->bounces_until) {
        bounce_off(attempt, index, ball, normal, step);
    } else if (!is_a_blow(attempt, blob, ball)) {
        if (attempt->state.tick >= ball->safe_until)
            eat(attempt, index, ball);
    } else if (blob->hits > 1) {
        blob_take_blow(attempt, index, POP_STRUCK, ball);
        bounce_off(attempt, index, ball, normal, step);
    } else {
        blob_pop(attempt, index, POP_STRUCK, ball);
        if (!blob_kind(blob)->explodes)
            ball_send(attempt, ball, vec3_scale(ball->velocity, attempt->playfield->rules.pop_keep));
    }
}

void blobs_meet_ball(Attempt *attempt, Ball *ball, double step) {
    attempt->work += (int64_t)attempt->state.blob_count * WORK_NEAR_THING;
    for (int i = 0; i < attempt->state.blob_count && ball->phase == BALL_ROLLING; i++) {
        Vec3 normal;
        if (touches_ball(attempt, &attempt->state.blobs[i], ball, &normal))
            meet(attempt, i, ball, normal, step);
    }
}

static double volume(const Blob *blob) {
    return blob->size * blob->size * blob->size;
}

// The larger one takes in the other and moves to their joint middle.
static void merge(Attempt *attempt, int larger, int smaller) {
    Blob *kept = &attempt->state.blobs[larger];
    Blob *taken = &attempt->state.blobs[smaller];
    double joint = volume(kept) + volume(taken);
    Vec2 middle = vec3_on_map(vec3_lerp(kept->at, taken->at, volume(taken) / joint));
    if (lattice_covers(&attempt->ground.lattice, middle))
        kept->at = vec2_at_height(middle, surface_height(&attempt->ground.lattice, middle));
    blob_resize(attempt, kept, cube_root(joint));
    taken->phase = PHASE_GONE;
    if (taken->is_guard) {
        kept->is_guard = true;
        blobs_count_guards(attempt);
    }
    tick_report(attempt, blob_event(attempt, EVENT_MERGE, larger, NULL));
}

static bool can_merge(const Blob *blob) {
    return blob_is_active(blob) && blob_kind(blob)->merges && !blob->is_boss;
}

void blobs_merge(Attempt *attempt) {
    const Blob *blobs = attempt->state.blobs;
    double radius = attempt->playfield->rules.blob_radius;
    for (int i = 0; i < attempt->state.blob_count; i++) {
        if (!can_merge(&blobs[i]))
            continue;
        attempt->work += (int64_t)(attempt->state.blob_count - i) * WORK_NEAR_THING;
        for (int j = i + 1; j < attempt->state.blob_count; j++) {
            if (vec3_distance_squared(blobs[i].at, blobs[j].at) > square(radius * (blobs[i].size + blobs[j].size)) ||
                !can_merge(&blobs[j]) || blobs[j].kind != blobs[i].kind)
                continue;
            // Of two as large, the tougher takes the other in. Only in Arcade can they differ.
            bool first_is_larger = blobs[i].size == blobs[j].size ? blobs[i].toughness >= blobs[j].toughness
                                                                  : blobs[i].size > blobs[j].size;
            if (!first_is_larger) {
                merge(attempt, j, i);
                break;
            }
            merge(attempt, i, j);
        }
    }
}
