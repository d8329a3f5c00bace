#include "render/scene/moment.h"

Moment moment_of(const Attempt *attempt) {
    Moment moment = {
        .attempt = attempt,
        .roll_time = attempt->state.tick * TICK,
        .cup_shut = attempt_cups_are_open(attempt) ? 0 : 1,
    };
    for (int i = 0; i < attempt->state.ball_count; i++) {
        const Ball *ball = &attempt->state.balls[i];
        moment.balls[i] = (ShownBall){ball->at, ball->phase == BALL_ROLLING ? 0 : 1};
    }
    return moment;
}

const BallStyle *moment_ball_style(const Moment *moment, int index) {
    if (moment->attempt->state.ball_count > 1)
        return numbered_ball(index);
    return moment->style ? moment->style : &BALL_STYLES[0];
}
