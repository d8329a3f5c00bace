// What stands still and turns the ball back: walls, rails, shut doors, and the cliffs round the island.
#include "ground/surface.h"
#include "sim/tick.h"

// Along a smooth wall, the normal is the curve's rather than the segment's, so that the ball does not rattle.
static Vec3 smoothed(const Segment *line, Vec2 nearest, Vec3 normal) {
    Vec2 along = vec2_sub(line->to, line->from);
    double share = vec2_dot(vec2_sub(nearest, line->from), along) / vec2_dot(along, along);
    if (!(share > 1e-9 && share < 1 - 1e-9))
        return normal;
    Vec2 tangent = vec2_add_scaled(line->from_tangent, vec2_sub(line->to_tangent, line->from_tangent), share);
    return vec3_unit(vec3_flatten(normal, vec2_at_height(vec2_unit(tangent), 0)));
}

// A wall is rounded on top, so that the ball cannot come to rest there.
bool wall_barrier(const Attempt *attempt, const Ball *ball, const Segment *line, Barrier *barrier) {
    const Rules *rules = &attempt->playfield->rules;
    double reach = rules->ball_radius + rules->wall_half_width;
    Vec2 place = vec3_on_map(ball->at);
    Vec2 nearest = vec2_nearest_on_segment(place, line->from, line->to);
    if (vec2_distance_squared(place, nearest) >= square(reach))
        return false;
    double y = ball->at.y; // however steep the ground beside a wall, a rolling ball meets its side
    if (!ball->grounded) {
        double foot = surface_height(&attempt->ground.lattice, nearest);
        y = clamp(y, foot - rules->wall_height, foot + rules->wall_height - rules->wall_half_width);
    }
    *barrier = (Barrier){.bounce = rules->wall_bounce};
    if (!barrier_around(ball, vec2_at_height(nearest, y), reach, barrier))
        return false;
    if (vec2_dot(line->from_tangent, line->from_tangent) > 0)
        barrier->normal = smoothed(line, nearest, barrier->normal);
    return true;
}

void walls_meet(Attempt *attempt, Ball *ball, Step *step) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->walls.near;
    if (!playfield->has_wall[playfield_square(playfield, vec3_on_map(ball->at))])
        return;
    attempt->work += (int64_t)(near->starts[step->cell + 1] - near->starts[step->cell]) * WORK_NEAR_THING;
    for (int i = near->starts[step->cell]; i < near->starts[step->cell + 1]; i++) {
        const WallPiece *piece = &playfield->walls.items[near->items[i]];
        if (!map_box_holds(piece->box, vec3_on_map(ball->at)) || attempt_has_opened(attempt, piece))
            continue;
        step->near_wall = true;
        attempt->work += WORK_TOUCH / 4;
        Barrier barrier;
        if (wall_barrier(attempt, ball, &piece->line, &barrier))
            barrier_report(attempt, ball, barrier_deflect(attempt, ball, barrier));
    }
}

// Its spin is left alone, so that rolling off an edge costs nothing.
static void meet_cliff(Attempt *attempt, Ball *ball, Vec2 edge) {
    double radius = attempt->playfield->rules.ball_radius;
    if (vec2_distance_squared(vec3_on_map(ball->at), edge) >= square(radius))
        return;
    Vec3 nearest = vec2_at_height(edge, lesser(ball->at.y, surface_height(&attempt->ground.lattice, edge)));
    Barrier barrier = {.bounce = attempt->playfield->level->physics.bounce};
    if (barrier_around(ball, nearest, radius, &barrier))
        barrier_report(attempt, ball, barrier_glance(attempt, ball, barrier));
}

static void meet_tiles(Attempt *attempt, Ball *ball) {
    const Lattice *lattice = &attempt->ground.lattice;
    double radius = attempt->playfield->rules.ball_radius;
    double size = lattice->tile_size;
    Tile first = lattice_tile_at(lattice, (Vec2){ball->at.x - radius, ball->at.z - radius});
    Tile last = lattice_tile_at(lattice, (Vec2){ball->at.x + radius, ball->at.z + radius});
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            if (lattice->solid[z][x])
                meet_cliff(
                    attempt, ball,
                    (Vec2){clamp(ball->at.x, x * size, (x + 1) * size), clamp(ball->at.z, z * size, (z + 1) * size)});
}

// For a ball in flight beside the island.
void cliffs_meet(Attempt *attempt, Ball *ball, int cell) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->near_edges;
    if (!lattice_has_outline(&attempt->ground.lattice)) {
        meet_tiles(attempt, ball);
        return;
    }
    attempt->work += (int64_t)(near->starts[cell + 1] - near->starts[cell]) * WORK_NEAR_THING * 2;
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        const Segment *edge = &playfield->edges.items[near->items[i]];
        meet_cliff(attempt, ball, vec2_nearest_on_segment(vec3_on_map(ball->at), edge->from, edge->to));
    }
}
