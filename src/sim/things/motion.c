#include "sim/things/motion.h"

#include "base/turn.h"

static double share_of_period(Cycle cycle, double seconds) {
    double periods = seconds / cycle.period + cycle.phase;
    return periods - floor(periods);
}

double swing_at(Cycle cycle, double seconds) {
    return smooth_step(1 - fabs(2 * share_of_period(cycle, seconds) - 1));
}

double swing_rate(Cycle cycle, double seconds) {
    double from_top = 2 * share_of_period(cycle, seconds) - 1;
    return -12 * from_top * (1 - fabs(from_top)) / cycle.period;
}

Vec2 wall_shift(const Wall *wall, double seconds) {
    return wall_slides(wall) ? vec2_scale(wall->slide, swing_at(wall->cycle, seconds)) : (Vec2){0, 0};
}

Vec2 spinner_arm(const Spinner *spinner, int arm, double seconds) {
    return turn_direction(share_of_period(spinner->cycle, seconds) + (double)arm / spinner->arms);
}
