#include "view/attempt/trail_approaches.h"

#define MOVED 0.35 // metres from its start, for a blob to count as having moved

// A ball's way from one sample to the next.
typedef struct Leg {
    const Ball *ball;
    Vec3 from;
    int tick;
} Leg;

static void forget(Approach *approaches, int count) {
    for (int i = 0; i < count; i++)
        approaches[i] = (Approach){.gap = INFINITY};
}

void approaches_start(Trail *trail, const Level *level) {
    for (int ball = 0; ball < trail->ball_count; ball++)
        forget(trail->cups[ball], MAX_CUPS);
    forget(trail->shut_cups, MAX_TEES);
    forget(trail->beacons, level->beacon_count);
    forget(trail->pipes, level->pipe_count);
    forget(trail->switches, level->switch_count);
}

void approaches_open_cups(Trail *trail) {
    for (int ball = 0; ball < trail->ball_count; ball++) {
        for (int cup = 0; cup < MAX_CUPS; cup++)
            if (trail->cups[ball][cup].gap < trail->shut_cups[ball].gap)
                trail->shut_cups[ball] = trail->cups[ball][cup];
        forget(trail->cups[ball], MAX_CUPS);
    }
}

// Heights count only for a `sphere`. Returns whether the leg came nearer than any before.
static bool measure(Approach *approach, const Leg *leg, Vec3 middle, double radius, bool sphere) {
    Vec3 along = vec3_sub(leg->ball->at, leg->from);
    Vec3 toward = vec3_sub(middle, leg->from);
    if (!sphere)
        along.y = toward.y = 0;
    double share = clamp(vec3_dot(toward, along) / greater(vec3_dot(along, along), 1e-12), 0, 1);
    double gap = vec3_distance(vec3_scale(along, share), toward) - radius;
    if (gap >= approach->gap)
        return false;
    *approach = (Approach){.gap = gap,
                           .ball = leg->ball->index,
                           .tick = leg->tick,
                           .from = vec3_lerp(leg->from, leg->ball->at, share),
                           .to = middle,
                           .speed = vec3_length(leg->ball->velocity),
                           .flying = !leg->ball->grounded,
                           .floats = sphere};
    return true;
}

static void measure_on_map(Approach *approach, const Leg *leg, Vec2 middle, double radius) {
    measure(approach, leg, vec2_at_height(middle, leg->ball->at.y), radius, false);
}

static void follow_blobs(Trail *trail, const Attempt *attempt, const Leg *leg) {
    const Playfield *playfield = attempt->playfield;
    for (int i = 0; i < trail->blob_count; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        Encounter *encounter = &trail->encounters[i];
        double reach = playfield->bodies[blob->body].reach * blob->size;
        if (!blob_has_body(blob) || leg->tick < encounter->resumes ||
            !measure(&encounter->nearest, leg, blob->at, playfield->rules.blob_radius * blob->size, false))
            continue;
        encounter->kind = blob->kind;
        encounter->reach = reach;
        encounter->moved = vec2_distance(vec3_on_map(blob->at), playfield->level->blobs[blob->spawn].at) > MOVED;
    }
}

void approaches_follow(Trail *trail, const Attempt *attempt, const Ball *ball, Vec3 last) {
    const Playfield *playfield = attempt->playfield;
    const Level *level = playfield->level;
    Leg leg = {ball, last, attempt->state.tick};
    for (int i = 0; i < level->cup_count; i++)
        if (goal_serves(level->cups[i].ball, ball->index))
            measure_on_map(&trail->cups[ball->index][i], &leg, attempt->state.cups[i], playfield->rules.cup_radius);
    for (int i = 0; i < level->beacon_count; i++) {
        const Beacon *beacon = &level->beacons[i];
        if (!attempt_has_lit(attempt, i) && goal_serves(beacon->ball, ball->index))
            measure(&trail->beacons[i], &leg, playfield->beacons[i], beacon->radius, beacon->has_height);
    }
    for (int i = 0; i < level->pipe_count; i++)
        measure_on_map(&trail->pipes[i], &leg, level->pipes[i].from, playfield->rules.pipe_reach);
    for (int i = 0; i < level->switch_count; i++)
        measure_on_map(&trail->switches[i], &leg, level->switches[i].at, playfield->rules.switch_reach);
    follow_blobs(trail, attempt, &leg);
}

void approaches_note_blast(Trail *trail, const Attempt *attempt, const Event *pop) {
    for (int i = 0; i < trail->blob_count; i++) {
        Vec3 blob = attempt->state.blobs[i].at;
        Approach *blast = &trail->encounters[i].blast;
        double gap = vec2_distance(vec3_on_map(blob), vec3_on_map(pop->at)) - attempt->playfield->rules.blast_radius;
        if (gap > 0 && gap < blast->gap)
            *blast =
                (Approach){.gap = gap, .ball = pop->ball, .tick = attempt->state.tick, .from = pop->at, .to = blob};
    }
}
