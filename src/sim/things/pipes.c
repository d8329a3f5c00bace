// A pipe takes a ball at its mouth, and a moment later tees it off from its far end.
#include "sim/tick.h"

// The first pipe whose mouth reaches the ball, or -1.
static int mouth_at(const Playfield *playfield, const Ball *ball, int cell) {
    const Nearby *near = &playfield->near_pipes;
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++)
        if (vec2_distance_squared(vec3_on_map(ball->at), playfield->level->pipes[near->items[i]].from) <=
            square(playfield->rules.pipe_reach))
            return near->items[i];
    return -1;
}

void pipes_take(Attempt *attempt, Ball *ball, int cell) {
    int pipe = mouth_at(attempt->playfield, ball, cell);
    if (pipe < 0)
        ball->at_mouth = false;
    if (pipe < 0 || ball->at_mouth || !ball->grounded)
        return;
    ball->phase = BALL_IN_PIPE;
    ball->pipe = pipe;
    ball->until = attempt->state.tick + ticks_in(attempt->playfield->rules.pipe_time);
    tick_report_ball(attempt, ball, (Event){.type = EVENT_PIPE_IN, .index = pipe});
}

// Two pipes may lead to each other's mouths, so a ball must leave a mouth before it can be taken again.
void pipes_release(Attempt *attempt, Ball *ball) {
    const Playfield *playfield = attempt->playfield;
    int index = ball->pipe;
    const Pipe *pipe = &playfield->level->pipes[index];
    Vec2 kept = vec2_scale(vec2_unit(vec3_on_map(ball->velocity)), vec3_length(ball->velocity));
    ball_place(attempt, ball, pipe->to, pipe->has_velocity ? pipe->velocity : kept);
    ball->at_mouth = mouth_at(playfield, ball, playfield_cell(playfield, vec3_on_map(ball->at))) >= 0;
    tick_report_ball(attempt, ball, (Event){.type = EVENT_PIPE_OUT, .index = index});
}
