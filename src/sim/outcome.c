// How balls, and the attempt, end.
#include "ground/surface.h"
#include "sim/tick.h"

#include <assert.h>

const char *const OUTCOME_NAMES[] = {
    [OUTCOME_NONE] = "rolling",    [OUTCOME_HOLED] = "holed",    [OUTCOME_OVERDRAWN] = "overdrawn",
    [OUTCOME_STOPPED] = "stopped", [OUTCOME_FELL] = "fell",      [OUTCOME_DROWNED] = "drowned",
    [OUTCOME_EATEN] = "eaten",     [OUTCOME_TIMEOUT] = "timeout"};
static_assert(COUNT_OF(OUTCOME_NAMES) == OUTCOME_COUNT, "every outcome has a name");
static_assert(OUTCOME_HOLED == 1 && OUTCOME_TIMEOUT == 7 && PHASE_GONE == 8, "released checksums hold these numbers");

static void end_attempt(Attempt *attempt, const Ball *ball, Outcome outcome) {
    attempt->state.outcome = outcome;
    attempt->state.last_ball = ball->index;
    tick_report_ball(attempt, ball, (Event){.type = EVENT_END, .outcome = outcome});
}

static bool all_have_dropped(const AttemptState *state) {
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].outcome != OUTCOME_HOLED)
            return false;
    return true;
}

static void retire(Attempt *attempt, Ball *ball, Outcome outcome) {
    ball->phase = BALL_ENDED;
    ball->outcome = outcome;
    tick_report_ball(attempt, ball, (Event){.type = EVENT_BALL_END, .outcome = outcome, .index = ball->cup});
}

void outcome_end_ball(Attempt *attempt, Ball *ball, Outcome outcome) {
    retire(attempt, ball, outcome);
    if (attempt->playfield->rules.balls_return)
        return;
    if (outcome != OUTCOME_HOLED)
        end_attempt(attempt, ball, outcome);
    else if (all_have_dropped(&attempt->state))
        end_attempt(attempt, ball, attempt_result(attempt).balance >= 0 ? OUTCOME_HOLED : OUTCOME_OVERDRAWN);
}

void attempt_end_ball(Attempt *attempt, int index, Outcome outcome) {
    outcome_end_ball(attempt, &attempt->state.balls[index], outcome);
}

// The first ball that is still out takes the blame.
void attempt_give_up(Attempt *attempt) {
    Ball *ball = attempt->state.balls;
    while (ball->phase == BALL_ENDED && ball->index + 1 < attempt->state.ball_count)
        ball++;
    if (ball->phase == BALL_ROLLING)
        retire(attempt, ball, OUTCOME_TIMEOUT);
    end_attempt(attempt, ball, OUTCOME_TIMEOUT);
}

// Kept out of line, like may_yet_be_moved: few ticks need it, and the others need not save registers for it.
__attribute__((noinline)) static bool has_fallen(Attempt *attempt, const Ball *ball) {
    AttemptState *state = &attempt->state;
    const Lattice *lattice = &attempt->ground.lattice;
    if (lattice_covers(lattice, vec3_on_map(ball->at)))
        return false;
    if (!state->knows_lowest) {
        state->lowest = surface_lowest(lattice);
        attempt->work += (int64_t)lattice_count(lattice) * WORK_GROUND_LOOK / 2;
    }
    state->knows_lowest = true;
    return ball->at.y < state->lowest - attempt->playfield->rules.fall_depth;
}

// Either resistance holds it, or it has lingered against something that does.
static bool is_at_rest(const Attempt *attempt, Ball *ball) {
    const AttemptState *state = &attempt->state;
    const Rules *rules = &attempt->playfield->rules;
    if (state->ground_moved || vec3_distance_squared(ball->at, ball->rest_at) > square(rules->linger_distance)) {
        ball->rest_at = ball->at;
        ball->rest_tick = state->tick;
        return false;
    }
    if (ball->contacts.tick > ball->rest_tick)
        return state->tick - ball->rest_tick >= ticks_in(rules->linger_time);
    return ball->grounded && vec3_dot(ball->velocity, ball->velocity) == 0;
}

__attribute__((noinline)) static bool may_yet_be_moved(Attempt *attempt, const Ball *ball) {
    const Playfield *playfield = attempt->playfield;
    Vec2 place = vec3_on_map(ball->at);
    attempt->work += (int64_t)(playfield->sliders.count + playfield->mole_count) * WORK_TOUCH;
    return machines_reach(playfield, place) || swells_reach(playfield, place) || mounds_reach(attempt, place, true);
}

// The first ball at rest is lost once nothing is left that could move any of them.
static void judge_rest(Attempt *attempt) {
    Ball *resting = NULL;
    bool all_rest = true;
    for (Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++) {
        if (ball->phase == BALL_ENDED)
            continue;
        if (ball->phase != BALL_ROLLING || !is_at_rest(attempt, ball) || may_yet_be_moved(attempt, ball))
            all_rest = false;
        else if (!resting)
            resting = ball;
    }
    if (resting && all_rest)
        outcome_end_ball(attempt, resting, OUTCOME_STOPPED);
}

void outcome_judge(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    const Level *level = attempt->playfield->level;
    for (Ball *ball = state->balls; ball < state->balls + state->ball_count && state->outcome == OUTCOME_NONE; ball++) {
        if (ball->phase != BALL_ROLLING)
            continue;
        if ((level->has_water || ball->surface >= 0) && ball->at.y < water_level(level, ball->surface))
            outcome_end_ball(attempt, ball, OUTCOME_DROWNED);
        else if (!ball->grounded && has_fallen(attempt, ball))
            outcome_end_ball(attempt, ball, OUTCOME_FELL);
    }
    if (state->outcome == OUTCOME_NONE && attempt->playfield->rules.rest_ends)
        judge_rest(attempt);
    if (state->outcome == OUTCOME_NONE && state->tick >= level->time_limit * TICKS_PER_SECOND - 1e-6)
        attempt_give_up(attempt);
}
