// Beacons and guards, which keep the cups shut, and the cups themselves.
#include "ground/surface.h"
#include "sim/tick.h"

#include <assert.h>

static_assert(MAX_BEACONS <= 32, "`beacons_lit` has a bit for each");

// Call when a goal has just been met.
static void report_if_open(Attempt *attempt) {
    Vec2 cup = attempt->state.cups[0];
    if (attempt_cups_are_open(attempt))
        tick_report(attempt, (Event){.type = EVENT_CUPS_OPEN,
                                     .at = vec2_at_height(cup, surface_height(&attempt->ground.lattice, cup))});
}

void blobs_count_guards(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    int before = state->guards_left;
    state->guards_left = 0;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
        if (blob->is_guard && blob_has_body(blob))
            state->guards_left++;
    if (state->guards_left < before)
        report_if_open(attempt);
}

void beacons_light(Attempt *attempt, Ball *ball, int cell) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->near_beacons;
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        int index = near->items[i];
        const Beacon *beacon = &playfield->level->beacons[index];
        double distance_squared = beacon->has_height ? vec3_distance_squared(ball->at, playfield->beacons[index])
                                                     : vec2_distance_squared(vec3_on_map(ball->at), beacon->at);
        attempt->work += WORK_NEAR_THING;
        if (distance_squared > square(beacon->radius) || attempt_has_lit(attempt, index) ||
            !goal_serves(beacon->ball, ball->index))
            continue;
        attempt->state.beacons_lit |= (uint32_t)1 << index;
        attempt->state.beacons_left--;
        tick_report_ball(attempt, ball, (Event){.type = EVENT_BEACON, .index = index});
        report_if_open(attempt);
    }
}

// The speed that drops shrinks with the chord that the ball would cross.
void cups_cross(Attempt *attempt, Ball *ball) {
    const Level *level = attempt->playfield->level;
    const Rules *rules = &attempt->playfield->rules;
    int was_over = ball->cup;
    ball->cup = -1;
    for (int i = 0; i < level->cup_count && ball->grounded; i++) {
        double distance_squared = vec2_distance_squared(vec3_on_map(ball->at), attempt->state.cups[i]);
        if (distance_squared >= square(rules->cup_radius) || !attempt_cups_are_open(attempt) ||
            !goal_serves(level->cups[i].ball, ball->index))
            continue;
        ball->cup = i;
        double inside = 1 - distance_squared / square(rules->cup_radius);
        if (vec3_dot(ball->velocity, ball->velocity) <= square(rules->cup_speed) * inside) {
            outcome_end_ball(attempt, ball, OUTCOME_HOLED);
            return;
        }
    }
    if (was_over >= 0 && ball->cup < 0)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_SKIP, .index = was_over});
}
