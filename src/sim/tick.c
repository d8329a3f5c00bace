// The order of a tick.
#include "sim/tick.h"

void tick_report(Attempt *attempt, Event event) {
    enum { KEPT_FOR_ENDS = MAX_TEES + 1 };
    bool is_end = event.type == EVENT_END || event.type == EVENT_BALL_END;
    if (attempt->event_count < (is_end ? MAX_EVENTS : MAX_EVENTS - KEPT_FOR_ENDS))
        attempt->events[attempt->event_count++] = event;
}

void tick_report_ball(Attempt *attempt, const Ball *ball, Event event) {
    event.ball = ball->index;
    event.at = ball->at;
    event.velocity = ball->velocity;
    if (event.speed == 0)
        event.speed = vec3_length(ball->velocity);
    tick_report(attempt, event);
}

static bool is_rolling(const Attempt *attempt, const Ball *ball) {
    return ball->phase == BALL_ROLLING && attempt->state.outcome == OUTCOME_NONE;
}

static bool has_any(const Nearby *near, int cell) {
    return near->starts[cell] < near->starts[cell + 1];
}

static void meet_things(Attempt *attempt, Ball *ball, const Step *step) {
    const Playfield *playfield = attempt->playfield;
    if (ball->pad >= 0 || has_any(&playfield->near_pads, step->cell))
        pads_cross(attempt, ball, step);
    if (has_any(&playfield->near_coins, step->cell))
        coins_take(attempt, ball, step->cell);
    if (playfield->surface_count > 0)
        surfaces_cross(attempt, ball);
    if (attempt->state.beacons_left > 0)
        beacons_light(attempt, ball, step->cell);
    if (playfield->door_count > 0)
        switches_press(attempt, ball, step->cell);
    cups_cross(attempt, ball);
    if (playfield->level->pipe_count > 0 && ball->phase == BALL_ROLLING)
        pipes_take(attempt, ball, step->cell);
    if (attempt->state.blob_count > 0)
        blobs_meet_ball(attempt, ball, step->length);
}

// Machines come before the walls that stand still, so that those have the last word.
static void step_ball(Attempt *attempt, Ball *ball, Step *step) {
    const Playfield *playfield = attempt->playfield;
    attempt->work += WORK_BALL_STEP;
    step->touching = ball_move(attempt, ball, step->length);
    step->cell = playfield_cell(playfield, vec3_on_map(ball->at));
    if (playfield->has_machines)
        machines_meet(attempt, ball, step);
    if (has_any(&playfield->walls.near, step->cell))
        walls_meet(attempt, ball, step);
    if (!ball->grounded && !lattice_covers(&attempt->ground.lattice, vec3_on_map(ball->at)))
        cliffs_meet(attempt, ball, step->cell);
    meet_things(attempt, ball, step);
}

static void meet_one_another(Attempt *attempt, Step *steps) {
    Ball *balls = attempt->state.balls;
    for (int i = 0; i < attempt->state.ball_count; i++) {
        for (int j = i + 1; j < attempt->state.ball_count; j++) {
            if (is_rolling(attempt, &balls[i]) && is_rolling(attempt, &balls[j]) &&
                barrier_meet_ball(attempt, &balls[i], &balls[j])) {
                walls_meet(attempt, &balls[i], &steps[i]);
                walls_meet(attempt, &balls[j], &steps[j]);
            }
        }
    }
}

// A ball that only rolls, on gentle ground, cannot get under it.
static bool may_be_buried(const Attempt *attempt, const Ball *ball) {
    return !ball->grounded || ball->contacts.tick == attempt->state.tick ||
           ball->normal.y < attempt->playfield->rules.steep_normal;
}

static void step_balls(Attempt *attempt, double length, double seconds) {
    const Playfield *playfield = attempt->playfield;
    Ball *balls = attempt->state.balls;
    int count = attempt->state.ball_count;
    Step steps[MAX_TEES];
    for (int i = 0; i < count; i++) {
        steps[i] = (Step){
            .length = length, .seconds = seconds, .start = balls[i].at, .may_bury = may_be_buried(attempt, &balls[i])};
        if (is_rolling(attempt, &balls[i]))
            step_ball(attempt, &balls[i], &steps[i]);
    }
    if (count > 1)
        meet_one_another(attempt, steps);
    for (int i = 0; i < count; i++) {
        if (!is_rolling(attempt, &balls[i]))
            continue;
        steps[i].may_bury = steps[i].may_bury || may_be_buried(attempt, &balls[i]);
        if (playfield->rules.never_passes && (steps[i].near_wall || steps[i].may_bury))
            containment_check(attempt, &balls[i], &steps[i]);
        if (playfield->has_machines)
            machines_release(attempt, &balls[i], &steps[i]);
    }
}

static bool ground_moves_at(const Attempt *attempt, Vec2 place) {
    const Playfield *playfield = attempt->playfield;
    return attempt->state.ground_moved || (playfield->level->swell_count > 0 && swells_reach(playfield, place)) ||
           (playfield->mole_count > 0 && mounds_reach(attempt, place, false));
}

// Lets moving ground carry each ball. Returns how many steps this tick needs, so that none passes through anything.
static int prepare_balls(Attempt *attempt) {
    const Playfield *playfield = attempt->playfield;
    int steps = 1;
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++) {
        if (ball->phase != BALL_ROLLING)
            continue;
        bool ground_moved = ground_moves_at(attempt, vec3_on_map(ball->at));
        if (ball->grounded && (ground_moved || ball->lift != 0))
            ball_ride(attempt, ball, ground_moved);
        if (vec3_dot(ball->velocity, ball->velocity) > square(playfield->rules.longest_step * TICKS_PER_SECOND))
            steps = 2;
    }
    return playfield->has_fast_machine ? 4 : steps;
}

static void release_balls(Attempt *attempt) {
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++) {
        if (ball->until != attempt->state.tick)
            continue;
        if (ball->phase == BALL_IN_PIPE) {
            pipes_release(attempt, ball);
        } else if (ball->phase == BALL_WAITING) {
            const Tee *tee = &attempt->playfield->level->tees[ball->index];
            ball_place(attempt, ball, tee->at, tee->velocity);
            tick_report_ball(attempt, ball, (Event){.type = EVENT_START});
        }
    }
}

static void move_world(Attempt *attempt) {
    const Playfield *playfield = attempt->playfield;
    if (playfield->level->swell_count > 0)
        swells_move(attempt);
    if (attempt->state.blob_count > 0)
        blobs_walk(attempt);
    if (playfield->mole_count > 0)
        mounds_move(attempt);
    if (playfield->door_count > 0)
        doors_shut(attempt);
    if (attempt->state.ground_moved || playfield->level->swell_count > 0 || playfield->mole_count > 0)
        attempt->state.knows_lowest = false;
}

void attempt_tick(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    attempt->event_count = 0;
    if (state->outcome != OUTCOME_NONE)
        return;
    state->tick++;
    move_world(attempt);
    int steps = prepare_balls(attempt);
    double length = steps == 1 ? TICK : TICK / steps;
    for (int left = steps - 1; left >= 0; left--)
        step_balls(attempt, length, state->tick * TICK - left * length);
    if (state->outcome == OUTCOME_NONE) {
        release_balls(attempt);
        outcome_judge(attempt);
    }
    state->ground_moved = false;
}

void attempt_finish(Attempt *attempt) {
    while (attempt->state.outcome == OUTCOME_NONE)
        attempt_tick(attempt);
}
