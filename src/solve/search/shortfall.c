#include "solve/search/shortfall.h"

#define FAR_AWAY 50.0F
#define FLIGHT_MISS 0.3
#define GOAL_MISS 0.7     // for each that is unmet, however near the ball came
#define SLOWNESS_MISS 0.5 // for each m/s too few to pop a guard
#define LEAST_GAIN 0.01

Shortfall shortfall_start(void) {
    Shortfall shortfall = {.goals_left = -1};
    for (int i = 0; i < MAX_GOALS; i++)
        shortfall.goals[i] = FAR_AWAY;
    for (int i = 0; i < MAX_TEES; i++)
        shortfall.cups[i] = FAR_AWAY;
    return shortfall;
}

static int count_goals_left(const AttemptState *state) {
    int left = state->beacons_left;
    for (int i = 0; i < state->blob_count && state->guards_left > 0; i++) {
        const Blob *blob = &state->blobs[i];
        if (blob->is_guard && blob_has_body(blob))
            left += int_max(blob->hits, 1) + (blob_kind(blob)->splits ? 2 : 0);
    }
    return left;
}

static bool is_met(const Target *goal, const Attempt *attempt, const Mover *blobs) {
    if (goal->kind == TARGET_BEACON)
        return attempt_has_lit(attempt, goal->index);
    return blobs[goal->index].life == 0 || !blobs[goal->index].is_guard;
}

static double goal_miss(const Target *goal, const Mover *ball, const Mover *blobs, double detour) {
    if (goal->kind == TARGET_BEACON) {
        double distance = goal->floats ? vec3_distance(ball->at, goal->at)
                                       : vec2_distance(vec3_on_map(ball->at), vec3_on_map(goal->at));
        return greater(distance + detour - goal->radius, 0);
    }
    const Mover *guard = &blobs[goal->index];
    double distance = vec3_distance(ball->at, guard->at);
    double strayed = vec2_distance(vec3_on_map(guard->at), vec3_on_map(goal->at));
    if (strayed < 2) // else the detour is to a place that it has left
        distance += detour;
    return greater(distance - guard->reach, 0) +
           SLOWNESS_MISS * greater(guard->toughness - vec3_length(ball->velocity), 0);
}

// To the nearest bomber that would set off a blast at the guard.
static double fuse_miss(const Targets *targets, const Target *guard, const Mover *ball, const Mover *blobs, int cell) {
    double least = FAR_AWAY;
    for (int i = 0; guard->fuses >> i != 0; i++) {
        if (guard->fuses >> i & 1 && blobs[i].life > 0) {
            double detour = detours_extra(&targets->detours, targets->watched_targets[i], cell);
            least = lesser(least, greater(vec3_distance(ball->at, blobs[i].at) + detour - blobs[i].reach, 0));
        }
    }
    return least;
}

// A ball drops inside an ellipse of distance and speed. This is how far outside it the ball is.
static double cup_miss(const Targets *targets, const Rules *rules, const Mover *ball, int index, int cell) {
    double distance = FAR_AWAY;
    for (int i = targets->goal_count; i < targets->first_helper; i++)
        if (goal_serves(targets->items[i].ball, index))
            distance = lesser(distance, vec2_distance(vec3_on_map(ball->at), vec3_on_map(targets->items[i].at)) +
                                            detours_extra(&targets->detours, i, cell));
    double haste = vec3_dot(ball->velocity, ball->velocity) * square(rules->cup_radius / rules->cup_speed);
    return greater(sqrt(square(distance) + haste) - rules->cup_radius, 0) + (ball->grounded ? 0 : FLIGHT_MISS);
}

// Returns whether it is a new lowest.
static bool lower(Shortfall *shortfall, float *lowest, double miss, int tick) {
    if (miss >= *lowest)
        return false;
    if (miss < *lowest - LEAST_GAIN * SAMPLE_TIME)
        shortfall->gain_tick = tick;
    *lowest = (float)miss;
    return true;
}

// When a goal is met, what the balls did before no longer counts toward the cups, nor toward a guard's next hit.
static void note_goals_met(Shortfall *shortfall, const Targets *targets, const Attempt *attempt, const Mover *blobs) {
    const AttemptState *state = &attempt->state;
    int left = count_goals_left(state);
    if (left == shortfall->goals_left)
        return;
    shortfall->goals_left = left;
    shortfall->gain_tick = state->tick;
    for (int i = 0; i < targets->goal_count; i++) {
        const Target *goal = &targets->items[i];
        if (is_met(goal, attempt, blobs))
            shortfall->goals[i] = 0;
        else if (goal->kind == TARGET_BLOB)
            shortfall->goals[i] = FAR_AWAY;
    }
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].phase != BALL_ENDED)
            shortfall->cups[i] = FAR_AWAY;
}

void shortfall_update(Shortfall *shortfall, const Targets *targets, const Attempt *attempt, const Mover *movers,
                      double *to_go) {
    const AttemptState *state = &attempt->state;
    const Mover *blobs = movers + state->ball_count;
    note_goals_met(shortfall, targets, attempt, blobs);
    for (int index = 0; index < state->ball_count; index++) {
        const Mover *ball = &movers[index];
        BallPhase phase = state->balls[index].phase;
        if (phase == BALL_WAITING || phase == BALL_IN_PIPE)
            shortfall->gain_tick = state->tick;
        int cell = detours_cell_at(&targets->detours, vec3_on_map(ball->at));
        double nearest = FAR_AWAY;
        for (int i = 0; i < targets->goal_count && shortfall->goals_left > 0; i++) {
            const Target *goal = &targets->items[i];
            if (is_met(goal, attempt, blobs) || !goal_serves(goal->ball, index))
                continue;
            double miss = goal_miss(goal, ball, blobs, detours_extra(&targets->detours, i, cell));
            miss = lesser(miss, fuse_miss(targets, goal, ball, blobs, cell));
            nearest = lesser(nearest, miss);
            if (lower(shortfall, &shortfall->goals[i], miss, state->tick))
                shortfall->cups[index] = FAR_AWAY;
        }
        double miss = cup_miss(targets, &attempt->playfield->rules, ball, index, cell);
        if (state->balls[index].outcome == OUTCOME_HOLED)
            miss = 0;
        lower(shortfall, &shortfall->cups[index], miss, state->tick);
        to_go[index] = nearest < FAR_AWAY ? nearest : miss;
    }
}

double shortfall_total(const Shortfall *shortfall, const Targets *targets, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    double total = GOAL_MISS * shortfall->goals_left;
    for (int i = 0; i < targets->goal_count; i++)
        total += shortfall->goals[i];
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        total += shortfall->cups[ball->index];
        if (ball->outcome == OUTCOME_EATEN) // speed is the way through
            total += clamp(state->blobs[ball->eater].toughness - vec3_length(ball->velocity), 0, 3);
    }
    return total;
}
