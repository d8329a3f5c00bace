// What turns the ball back: walls, rails, and the cliffs round the island.
#include "ground/surface.h"
#include "sim/tick.h"

// Twice the energy of its motion and spin, per kilogram.
static double energy(const Ball *ball) {
    return vec3_dot(ball->velocity, ball->velocity) + 0.4 * square(BALL_RADIUS) * vec3_dot(ball->spin, ball->spin);
}

// A rolling ball meets an upright barrier in the plane of the ground, so that it stays down.
static Barrier as_met(const Ball *ball, Barrier barrier) {
    if (!ball->grounded || (barrier.normal.y > 0.2 && vec3_dot(barrier.normal, ball->normal) > 0.2))
        return barrier;
    Vec3 flat = vec3_flatten(barrier.normal, ball->normal);
    double length = vec3_length(flat);
    if (length > 0.2) {
        barrier.normal = vec3_scale(flat, 1 / length);
        barrier.depth /= length;
    }
    return barrier;
}

static void push_out(Attempt *attempt, Barrier barrier) {
    Ball *ball = &attempt->state.ball;
    attempt->state.touch_tick = attempt->state.tick;
    ball->at = vec3_add_scaled(ball->at, barrier.normal, barrier.depth);
}

static Vec3 rebound(const Attempt *attempt, Barrier barrier, double impact) {
    double bounce = impact * barrier.bounce < attempt->playfield->rules.settle_speed / 4 ? 0 : barrier.bounce;
    return vec3_add_scaled(attempt->state.ball.velocity, barrier.normal, impact * (1 + bounce));
}

double barrier_deflect(Attempt *attempt, Barrier barrier) {
    Ball *ball = &attempt->state.ball;
    barrier = as_met(ball, barrier);
    push_out(attempt, barrier);
    double impact = vec3_dot(vec3_sub(barrier.velocity, ball->velocity), barrier.normal);
    if (impact > 0) {
        double before = energy(ball);
        ball_send(attempt, rebound(attempt, barrier, impact));
        // A ball that flew in with little spin pays for its new spin with speed.
        if (energy(ball) > before && vec3_dot(barrier.velocity, barrier.velocity) == 0)
            ball_send(attempt, vec3_scale(ball->velocity, sqrt(before / energy(ball))));
    }
    ball_unbury(attempt);
    return impact;
}

static void report_knock(Attempt *attempt, double impact) {
    if (impact > attempt->playfield->rules.settle_speed)
        tick_report(attempt, (Event){.type = EVENT_WALL, .at = attempt->state.ball.at, .speed = impact});
}

// Whether the ball is within `reach` of a point; if so, that makes a barrier.
static bool overlaps(const Ball *ball, Vec3 point, double reach, Barrier *barrier) {
    double distance = vec3_distance(ball->at, point);
    barrier->normal = distance > 0 ? vec3_scale(vec3_sub(ball->at, point), 1 / distance) : (Vec3){0, 1, 0};
    barrier->depth = reach - distance;
    return distance < reach;
}

// A wall is rounded on top, so that the ball cannot come to rest there.
void barrier_meet_walls(Attempt *attempt, int cell) {
    const Playfield *playfield = attempt->playfield;
    const Ball *ball = &attempt->state.ball;
    const double reach = BALL_RADIUS + WALL_HALF_WIDTH;
    for (int i = playfield->near_walls.starts[cell]; i < playfield->near_walls.starts[cell + 1]; i++) {
        const Wall *wall = &playfield->walls[playfield->near_walls.items[i]];
        Vec2 place = vec3_on_map(ball->at);
        if (place.x < lesser(wall->from.x, wall->to.x) - reach || place.x > greater(wall->from.x, wall->to.x) + reach ||
            place.z < lesser(wall->from.z, wall->to.z) - reach || place.z > greater(wall->from.z, wall->to.z) + reach)
            continue;
        Vec2 nearest = vec2_nearest_on_segment(place, wall->from, wall->to);
        if (vec2_distance_squared(place, nearest) >= square(reach))
            continue;
        double foot = surface_height(&attempt->ground.lattice, nearest), top = foot + WALL_HEIGHT - WALL_HALF_WIDTH;
        // However steep the ground beside a wall, a rolling ball meets its side.
        double y = ball->grounded ? ball->at.y : clamp(ball->at.y, foot - WALL_HEIGHT, top);
        Barrier barrier = {.bounce = playfield->rules.wall_bounce};
        if (overlaps(ball, vec2_at_height(nearest, y), reach, &barrier))
            report_knock(attempt, barrier_deflect(attempt, barrier));
    }
}

// For a ball in flight beside the island. Its spin is left alone, so that rolling off an edge costs nothing.
void barrier_meet_cliffs(Attempt *attempt) {
    const Lattice *lattice = &attempt->ground.lattice;
    Ball *ball = &attempt->state.ball;
    Tile first = lattice_tile_at(lattice, (Vec2){ball->at.x - BALL_RADIUS, ball->at.z - BALL_RADIUS});
    Tile last = lattice_tile_at(lattice, (Vec2){ball->at.x + BALL_RADIUS, ball->at.z + BALL_RADIUS});
    double size = lattice->tile_size;
    for (int z = first.z; z <= last.z; z++) {
        for (int x = first.x; x <= last.x; x++) {
            Vec2 edge = {clamp(ball->at.x, x * size, (x + 1) * size), clamp(ball->at.z, z * size, (z + 1) * size)};
            if (!lattice->solid[z][x] || vec2_distance_squared(vec3_on_map(ball->at), edge) >= square(BALL_RADIUS))
                continue;
            Vec3 nearest = vec2_at_height(edge, lesser(ball->at.y, surface_height(lattice, edge)));
            Barrier barrier = {.bounce = attempt->playfield->level->physics.bounce};
            if (!overlaps(ball, nearest, BALL_RADIUS, &barrier))
                continue;
            push_out(attempt, barrier);
            double impact = -vec3_dot(ball->velocity, barrier.normal);
            if (impact > 0)
                ball->velocity = rebound(attempt, barrier, impact);
            report_knock(attempt, impact);
        }
    }
}
