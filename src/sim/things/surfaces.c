// Which sand, ice or pond a ball is over. How each slows it is in ball.c.
#include "sim/tick.h"

void surfaces_cross(Attempt *attempt, Ball *ball) {
    const Nearby *near = &attempt->playfield->near_surfaces;
    int cell = playfield_cell(attempt->playfield, vec3_on_map(ball->at));
    attempt->work += (int64_t)(near->starts[cell + 1] - near->starts[cell]) * WORK_TOUCH / 2;
    int was_on = ball->surface;
    ball->surface = playfield_surface_at(attempt->playfield, vec3_on_map(ball->at));
    if (ball->surface >= 0 && ball->surface != was_on && ball->grounded)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_SURFACE, .index = ball->surface});
}

double water_level(const Level *level, int surface) {
    double sea = level->has_water ? level->water : -INFINITY;
    bool in_pond = surface >= 0 && SURFACE_KINDS[level->surfaces[surface].kind].is_water;
    return in_pond ? greater(sea, level->surfaces[surface].level) : sea;
}
