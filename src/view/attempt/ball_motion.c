#include "view/attempt/ball_motion.h"

#include "ground/surface.h"

#define APPEAR_TIME 0.2 // seconds for a ball to swell on its tee, or to vanish down a pipe
#define SINK_TIME 0.45  // for it to circle into the cup
#define FALL_TIME 0.6

BallMotion ball_motion_start(const Ball *ball) {
    return (BallMotion){.before = ball->at, .after = ball->at, .phase = ball->phase};
}

void ball_motion_follow(BallMotion *motion, const Ball *ball) {
    if (ball->phase != motion->phase)
        *motion = ball_motion_start(ball);
    bool leapt = vec3_distance(motion->after, ball->at) > 2 * TOP_SPEED * TICK;
    motion->before = leapt ? ball->at : motion->after;
    motion->after = ball->at;
}

static ShownBall sinking(const Attempt *attempt, const Ball *ball, double age) {
    Vec2 cup = attempt->state.cups[int_max(ball->cup, 0)];
    double radius = attempt->playfield->rules.ball_radius;
    double share = lesser(age / SINK_TIME, 1);
    // It carries on as it came, and the cup's wall reins it in.
    Vec2 off = vec2_add_scaled(vec2_sub(vec3_on_map(ball->at), cup), vec3_on_map(ball->velocity), 0.25 * share);
    double rim = surface_height(&attempt->ground.lattice, cup) + radius;
    double height = lerp(ball->at.y, rim, share) - 3 * radius * square(share);
    return (ShownBall){vec2_at_height(vec2_add_scaled(cup, off, square(1 - share)), height),
                       smooth_step(3 * share - 2)};
}

static ShownBall seen_off(const Attempt *attempt, const Ball *ball, double age) {
    switch (ball->outcome) {
    case OUTCOME_HOLED:
        return sinking(attempt, ball, age);
    case OUTCOME_FELL:
        return (ShownBall){vec3_add_scaled(ball->at, ball->velocity, lesser(age, FALL_TIME)),
                           smooth_step(age / FALL_TIME)};
    case OUTCOME_DROWNED:
        return (ShownBall){vec3_add(ball->at, (Vec3){0, -0.5 * lesser(age, 1), 0}), smooth_step(age)};
    case OUTCOME_EATEN: {
        Vec3 mouth = vec3_add(attempt->state.blobs[int_max(ball->eater, 0)].at, (Vec3){0, 0.3, 0});
        return (ShownBall){vec3_lerp(ball->at, mouth, smooth_step(5 * age)), smooth_step(4 * age)};
    }
    default:
        return (ShownBall){ball->at, 0};
    }
}

ShownBall ball_motion_shown(const BallMotion *motion, const Attempt *attempt, const Ball *ball, double blend) {
    double settled = smooth_step(motion->age / APPEAR_TIME);
    switch (ball->phase) {
    case BALL_WAITING:
        return (ShownBall){ball->at, 1};
    case BALL_IN_PIPE:
        return (ShownBall){ball->at, settled};
    case BALL_ENDED:
        return seen_off(attempt, ball, motion->age);
    default:
        return (ShownBall){vec3_lerp(motion->before, motion->after, blend), 1 - settled};
    }
}
