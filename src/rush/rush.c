#include "rush/rush.h"

#include "base/hash.h"
#include "base/memory.h"
#include "ground/surface.h"

static Level level_for_one_ball(const Level *original) {
    Level level = level_copy(original);
    level.tee_count = 1;
    level.tees[0].delay = 0;
    for (int i = 0; i < level.cup_count; i++)
        level.cups[i].ball = 0;
    for (int i = 0; i < level.beacon_count; i++)
        level.beacons[i].ball = 0;
    return level;
}

Rush *rush_create(const Level *level, int version) {
    Rush *rush = NEW(Rush, 1);
    rush->rules = rush_rules_of(version);
    rush->checkpoint = -1;
    Rules rules = live_simulation_rules(live_rules_of(version));
    rules.balls_return = true;
    live_start(&rush->live, level_for_one_ball(level), live_rules_of(version), &rules);
    return rush;
}

void rush_destroy(Rush *rush) {
    if (rush)
        live_free(&rush->live);
    free(rush);
}

static void return_ball(Rush *rush) {
    LiveAttempt *live = &rush->live;
    AttemptState *state = &live->attempt->state;
    Tee start = live->level.tees[0];
    if (rush->checkpoint >= 0)
        start = (Tee){.at = live->level.beacons[rush->checkpoint].at};
    bending_reset(&live->bending, &live->attempt->ground);
    attempt_place_ball(live->attempt, 0, start.at, start.velocity);
    state->balls[0].safe_until = state->tick + ticks_in(rush->rules->safe_time);
    rush->phase = RUSH_ROLLING;
}

// On a tall course, waiting for it to pass the lowest ground would cost seconds. It may yet land on a lower stretch.
static bool falls_beside_course(const Rush *rush) {
    const Ball *ball = rush_ball(rush);
    const Lattice *lattice = &rush->live.level.lattice;
    Vec2 place = vec3_on_map(ball->at);
    return ball->phase == BALL_ROLLING && !ball->grounded && !lattice_covers(lattice, place) &&
           ball->at.y < surface_height(lattice, place) - rush->rules->fall_depth;
}

static void notice(Rush *rush, const Event *event) {
    if (event->type == EVENT_BEACON) {
        rush->splits[event->index] = rush->tick;
        if (!rush->live.level.beacons[event->index].has_height)
            rush->checkpoint = event->index;
    } else if (event->type == EVENT_BALL_END && event->outcome == OUTCOME_HOLED) {
        rush->phase = RUSH_FINISHED;
    } else if (event->type == EVENT_BALL_END && event->outcome != OUTCOME_TIMEOUT) {
        rush->phase = RUSH_LOST;
        rush->pause = ticks_in(rush->rules->return_time);
        rush->losses++;
    }
}

void rush_tick(Rush *rush, Steer steer) {
    Attempt *attempt = rush->live.attempt;
    attempt->event_count = 0;
    if (!rush_is_running(rush))
        return;
    if (rush->phase == RUSH_LOST && --rush->pause == 0)
        return_ball(rush);
    live_bend(&rush->live, rush->tick++, &steer);
    attempt_tick(attempt);
    if (falls_beside_course(rush))
        attempt_end_ball(attempt, 0, OUTCOME_FELL);
    for (int i = 0; i < attempt->event_count; i++)
        notice(rush, &attempt->events[i]);
    if (rush->phase == RUSH_FINISHED)
        attempt->state.outcome = OUTCOME_HOLED;
    else if (attempt->state.outcome == OUTCOME_TIMEOUT)
        rush->phase = RUSH_OUT_OF_TIME;
}

uint64_t rush_checksum(const Rush *rush) {
    return hash_int(hash_int(attempt_checksum(rush->live.attempt), rush->checkpoint), rush->losses);
}
