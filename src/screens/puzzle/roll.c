#include "screens/puzzle/roll.h"

#include "view/attempt/crawl.h"
#include "view/ease.h"

#define FAST_SPEED 4.0
#define TOP_PACE 8.0

enum { FRAME_WORK = 12000000 }; // beyond this in a frame, the roll slows down instead of the window

void roll_prepare(Roll *roll, const Level *level) {
    roll_free(roll);
    roll->trail = trail_create(level);
}

void roll_free(Roll *roll) {
    trail_destroy(roll->trail);
    moves_free(&roll->moves);
    *roll = (Roll){.count = roll->count};
}

void roll_start(Roll *roll, const Attempt *attempt, int revision) {
    trail_start(roll->trail, attempt);
    moves_free(&roll->moves);
    roll->moves = moves_from_offsets(&attempt->ground.lattice, attempt->ground.offsets);
    roll->revision = revision;
    roll->has_trail = true;
    roll->count++;
    roll->speed_up = 1;
}

// It gathers speed slowly, so that the top of a hill is not rushed, and sheds it at once.
static void choose_speed(Roll *roll, RollFrame frame) {
    double earned = frame.view->game->settings.steady_crawls ? 1 : crawl_speed_up(frame.attempt);
    ease(&roll->speed_up, earned, earned > roll->speed_up ? 1.5 : 15, frame.seconds);
    roll->speed = frame.hurries ? lesser(FAST_SPEED * roll->speed_up, TOP_PACE) : roll->speed_up;
}

static void tick_clock(const AttemptView *view, double was_left, double left) {
    if (left > 0 && left < CLOCK_WARNING && floor(left) < floor(was_left))
        audio_cue_step(view->audio, CUE_CLOCK, 2 * (CLOCK_WARNING - (int)left));
}

bool roll_advance(Roll *roll, RollFrame frame) {
    Attempt *attempt = frame.attempt;
    bool was_over = attempt->state.outcome != OUTCOME_NONE;
    double was_left = roll_time_left(attempt);
    choose_speed(roll, frame);
    int due = attempt_view_begin_frame(frame.view, frame.seconds, roll->speed);
    int64_t limit = attempt->work + FRAME_WORK;
    for (; due > 0 && attempt->state.outcome == OUTCOME_NONE && attempt->work < limit; due--) {
        attempt_tick(attempt);
        attempt_view_notice(frame.view);
        trail_follow(roll->trail, attempt);
        if (frame.lesson->plan)
            lesson_note(frame.lesson, goals_met_by_roll(attempt));
    }
    tick_clock(frame.view, was_left, roll_time_left(attempt));
    return !was_over && attempt->state.outcome != OUTCOME_NONE;
}

// While several are out, the player's own view shows them all.
void roll_follow_balls(const AttemptView *view, Orbit *orbit) {
    const AttemptState *state = &view->moment.attempt->state;
    int subject = state->last_ball;
    int out = 0;
    for (int i = 0; i < state->ball_count && state->outcome == OUTCOME_NONE; i++) {
        if (state->balls[i].phase != BALL_ENDED) {
            subject = i;
            out++;
        }
    }
    if (out <= 1)
        orbit_follow(orbit, view->moment.balls[subject].at, state->outcome == OUTCOME_HOLED ? 9 : 18);
}
