#include "view/trail.h"

#include "base/memory.h"

#define STRIDE 0.35 // metres between a blob's footprints

Trail *trail_create(const Level *level) {
    Trail *trail = NEW(Trail, 1);
    trail->capacity = (int)(level->time_limit * TICKS_PER_SECOND) / TRAIL_TICKS + 3;
    trail->path = NEW(Vec3, trail->capacity);
    return trail;
}

void trail_destroy(Trail *trail) {
    if (trail)
        free(trail->path);
    free(trail);
}

// How far from its middle, on the map, a blob's body can touch.
static double blob_reach(const Attempt *attempt, const Blob *blob) {
    return attempt->playfield->bodies[blob->body].reach * blob->size;
}

static void follow_blobs(Trail *trail, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    for (; trail->blob_count < state->blob_count; trail->blob_count++) {
        trail->encounters[trail->blob_count] = (Encounter){.gap = INFINITY};
        trail->last_prints[trail->blob_count] = state->blobs[trail->blob_count].at;
    }
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        if (!blob_has_body(blob))
            continue;
        if (vec3_distance_squared(blob->at, trail->last_prints[i]) >= STRIDE * STRIDE) {
            trail->last_prints[i] = blob->at;
            if (trail->footprint_count < MAX_FOOTPRINTS)
                trail->footprints[trail->footprint_count++] = (Footprint){blob->kind, blob->at};
        }
        double reach = blob_reach(attempt, blob);
        double gap = vec2_distance(vec3_on_map(blob->at), vec3_on_map(state->balls[0].at)) - reach;
        if (gap < trail->encounters[i].gap) {
            Vec2 home = attempt->playfield->level->blobs[blob->spawn].at;
            trail->encounters[i] = (Encounter){.kind = blob->kind,
                                               .ball = state->balls[0].at,
                                               .blob = blob->at,
                                               .gap = gap,
                                               .reach = reach,
                                               .speed = vec3_length(state->balls[0].velocity),
                                               .toughness = blob->toughness,
                                               .moved = vec2_distance(vec3_on_map(blob->at), home) > STRIDE};
        }
    }
}

static void sample(Trail *trail, const Attempt *attempt) {
    if (trail->length < trail->capacity)
        trail->path[trail->length++] = attempt->state.balls[0].at;
    follow_blobs(trail, attempt);
}

void trail_start(Trail *trail, const Attempt *attempt) {
    trail->length = trail->mark_count = trail->footprint_count = trail->blob_count = 0;
    trail->outcome = OUTCOME_NONE;
    trail->cup_gap = INFINITY;
    trail->skipped = false;
    sample(trail, attempt);
}

void trail_follow(Trail *trail, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    double gap = vec2_distance(vec3_on_map(state->balls[0].at), attempt->playfield->level->cups[0].at);
    if (gap < trail->cup_gap) {
        trail->cup_gap = gap;
        trail->cup_speed = vec3_length(state->balls[0].velocity);
        trail->cup_flown = !state->balls[0].grounded;
    }
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        trail->skipped |= event->type == EVENT_SKIP;
        bool is_mark = event->type == EVENT_COIN || event->type == EVENT_POP || event->type == EVENT_EAT;
        // The last place is kept for the bite, which explains the whole roll.
        if (is_mark && trail->mark_count < MAX_TRAIL_MARKS - (event->type != EVENT_EAT))
            trail->marks[trail->mark_count++] = *event;
    }
    trail->outcome = state->outcome;
    if (state->tick % TRAIL_TICKS == 0 || state->outcome != OUTCOME_NONE)
        sample(trail, attempt);
}
