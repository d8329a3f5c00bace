#include "view/attempt/crawl.h"

#define BRISK 1.1     // m/s: a faster ball is watched in real time
#define CREEPING 0.45 // m/s: a slower one is hurried the most
#define TRICKLING 0.08
#define BY_THE_CUP 0.9 // metres

static bool trickles_by_a_cup(const Attempt *attempt, const Ball *ball) {
    if (!attempt_cups_are_open(attempt) || vec3_length(ball->velocity) < TRICKLING)
        return false;
    for (int i = 0; i < attempt->playfield->level->cup_count; i++)
        if (vec2_distance(vec3_on_map(ball->at), attempt->state.cups[i]) < BY_THE_CUP)
            return true;
    return false;
}

double crawl_speed_up(const Attempt *attempt) {
    if (attempt->state.outcome != OUTCOME_NONE)
        return 1;
    double fastest = 0;
    for (const Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++) {
        if (ball->phase == BALL_IN_PIPE)
            return 1;
        if (ball->phase != BALL_ROLLING)
            continue;
        if (!ball->grounded || trickles_by_a_cup(attempt, ball))
            return 1;
        fastest = greater(fastest, vec3_length(ball->velocity));
    }
    return lerp(CRAWL_SPEED_UP, 1, smooth_step((fastest - CREEPING) / (BRISK - CREEPING)));
}
