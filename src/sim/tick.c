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

// Machines come before the walls that stand still, so that those have the last word.
static void meet_walls(Attempt *attempt, Ball *ball, Step *step) {
    if (attempt->playfield->has_machines)
        machines_meet(attempt, ball, step);
    if (nearby_has_any(&attempt->playfield->walls.near, step->cell))
        walls_meet(attempt, ball, step);
}

static void cross_things(Attempt *attempt, Ball *ball, const Step *step) {
    const Playfield *playfield = attempt->playfield;
    if (playfield->level->pad_count > 0)
        pads_cross(attempt, ball, step);
    if (nearby_has_any(&playfield->near_coins, step->cell))
        coins_take(attempt, ball, step->cell);
    if (playfield->surface_count > 0)
        surfaces_cross(attempt, ball);
    if (attempt->state.beacons_left > 0)
        beacons_light(attempt, ball, step->cell);
    if (playfield->door_count > 0)
        switches_press(attempt, ball, step->cell);
    if (playfield->level->pipe_count > 0)
        pipes_take(attempt, ball, step->cell);
}

// The step after one among things is checked too, so that the ball is known to have left them.
static void step_ball(Attempt *attempt, Ball *ball, Step *step) {
    attempt->work += WORK_BALL_STEP;
    step->touching = ball_move(attempt, ball, step->length);
    step->cell = playfield_cell(attempt->playfield, vec3_on_map(ball->at));
    bool near_things = attempt->playfield->has_things[step->cell];
    if (near_things)
        meet_walls(attempt, ball, step);
    if (!ball->grounded && !lattice_covers(&attempt->ground.lattice, vec3_on_map(ball->at)))
        cliffs_meet(attempt, ball, step->cell);
    if (near_things || !ball->is_clear)
        cross_things(attempt, ball, step);
    ball->is_clear = !near_things;
    if (ball->phase == BALL_ROLLING)
        cups_cross(attempt, ball);
    if (attempt->state.blob_count > 0)
        blobs_meet_ball(attempt, ball, step->length);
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

static void step_balls(Attempt *attempt, int count, double length, double seconds) {
    const Playfield *playfield = attempt->playfield;
    Ball *balls = attempt->state.balls;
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
static int prepare_balls(Attempt *attempt, int count) {
    const Playfield *playfield = attempt->playfield;
    int steps = 1;
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + count; ball++) {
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

static void release_balls(Attempt *attempt, int count) {
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + count; ball++) {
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

static void tick_with(Attempt *attempt, int count) {
    AttemptState *state = &attempt->state;
    state->tick++;
    move_world(attempt);
    int steps = prepare_balls(attempt, count);
    double length = steps == 1 ? TICK : TICK / steps;
    for (int left = steps - 1; left >= 0; left--)
        step_balls(attempt, count, length, state->tick * TICK - left * length);
    if (state->outcome == OUTCOME_NONE) {
        release_balls(attempt, count);
        outcome_judge(attempt);
    }
    state->ground_moved = false;
}

// A constant count of balls lets the compiler take the loops out of the usual case.
__attribute__((flatten)) void attempt_tick(Attempt *attempt) {
    attempt->event_count = 0;
    if (attempt->state.outcome != OUTCOME_NONE)
        return;
    if (attempt->state.ball_count == 1)
        tick_with(attempt, 1);
    else
        tick_with(attempt, attempt->state.ball_count);
}

void attempt_finish(Attempt *attempt) {
    while (attempt->state.outcome == OUTCOME_NONE)
        attempt_tick(attempt);
}
