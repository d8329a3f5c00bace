// The order of a tick, and the ways in which an attempt ends.
#include "sim/tick.h"

#include "ground/surface.h"

#define LONGEST_STEP 0.1 // of the ball, well under its radius, so that it passes through nothing
#define LINGER_DISTANCE 0.005
#define LINGER_TIME 0.5

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"rolling", "holed",   "overdrawn", "stopped",
                                                  "fell",    "drowned", "eaten",     "timeout"};

void tick_report(Attempt *attempt, Event event) {
    if (attempt->event_count < MAX_EVENTS - (event.type != EVENT_END))
        attempt->events[attempt->event_count++] = event;
}

void tick_end(Attempt *attempt, Outcome outcome) {
    const Ball *ball = &attempt->state.ball;
    attempt->state.outcome = outcome;
    tick_report(attempt,
                (Event){.type = EVENT_END, .at = ball->at, .speed = vec3_length(ball->velocity), .outcome = outcome});
}

static bool is_off_the_island(const Attempt *attempt) {
    const Ball *ball = &attempt->state.ball;
    return !ball->grounded && !lattice_covers(&attempt->ground.lattice, vec3_on_map(ball->at));
}

static void step_ball(Attempt *attempt, double step) {
    bool touching = ball_move(attempt, step);
    int cell = playfield_cell(attempt->playfield, vec3_on_map(attempt->state.ball.at));
    barrier_meet_walls(attempt, cell);
    if (is_off_the_island(attempt))
        barrier_meet_cliffs(attempt);
    props_cross_pads(attempt, cell, touching, step);
    props_take_coins(attempt, cell);
    props_cross_cup(attempt);
    clash_meet_ball(attempt, step);
}

static bool has_fallen(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    if (!is_off_the_island(attempt))
        return false;
    if (!state->knows_lowest)
        state->lowest = surface_lowest(&attempt->ground.lattice);
    state->knows_lowest = true;
    return state->ball.at.y < state->lowest - FALL_DEPTH;
}

// Either resistance holds it, or it has lingered against something that does.
static bool is_at_rest(AttemptState *state) {
    const Ball *ball = &state->ball;
    if (state->ground_moved || vec3_distance_squared(ball->at, state->rest_at) > square(LINGER_DISTANCE)) {
        state->rest_at = ball->at;
        state->rest_tick = state->tick;
        return false;
    }
    if (state->touch_tick > state->rest_tick)
        return state->tick - state->rest_tick >= ticks_in(LINGER_TIME);
    return ball->grounded && vec3_dot(ball->velocity, ball->velocity) == 0;
}

static Outcome judge(Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    if (level->has_water && attempt->state.ball.at.y < level->water)
        return OUTCOME_DROWNED;
    if (has_fallen(attempt))
        return OUTCOME_FELL;
    if (attempt->playfield->rules.rest_ends && is_at_rest(&attempt->state))
        return OUTCOME_STOPPED;
    return attempt->state.tick >= level->time_limit * TICKS_PER_SECOND - 1e-6 ? OUTCOME_TIMEOUT : OUTCOME_NONE;
}

void attempt_tick(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    attempt->event_count = 0;
    if (state->outcome != OUTCOME_NONE)
        return;
    state->tick++;
    if (state->blob_count > 0)
        walk_blobs(attempt);
    if (state->ground_moved)
        state->knows_lowest = false;
    if (state->ball.grounded && (state->ground_moved || state->ball.lift != 0))
        ball_ride(attempt);

    bool fast = vec3_dot(state->ball.velocity, state->ball.velocity) > square(LONGEST_STEP / TICK);
    step_ball(attempt, fast ? TICK / 2 : TICK);
    if (fast && state->outcome == OUTCOME_NONE)
        step_ball(attempt, TICK / 2);

    Outcome outcome = state->outcome == OUTCOME_NONE ? judge(attempt) : OUTCOME_NONE;
    if (outcome != OUTCOME_NONE)
        tick_end(attempt, outcome);
    state->ground_moved = false;
}

void attempt_give_up(Attempt *attempt) {
    tick_end(attempt, OUTCOME_TIMEOUT);
}

void attempt_finish(Attempt *attempt) {
    while (attempt->state.outcome == OUTCOME_NONE)
        attempt_tick(attempt);
}
