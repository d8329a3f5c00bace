// Barriers push the ball out one at a time, which can take it through a narrow place, or into very steep ground.
// This looks at where a step has ended, and takes it back if so. Any other step is left exactly as it was.
#include "ground/surface.h"
#include "sim/tick.h"

enum { MOST_CLOSE_WALLS = 48 };

// The walls that a step comes near.
typedef struct CloseWalls {
    const Segment *lines[MOST_CLOSE_WALLS];
    int count;
} CloseWalls;

static double wall_reach(const Rules *rules) {
    return rules->ball_radius + rules->wall_half_width;
}

static void turn_back(Attempt *attempt, Ball *ball, const Step *step, Vec3 normal, double bounce) {
    ball->at = step->start;
    barrier_report(attempt, ball, barrier_deflect(attempt, ball, (Barrier){.normal = normal, .bounce = bounce}));
}

// Whether the step crosses the line below the top of a wall; if so, `normal` faces where it came from.
static bool crosses(const Attempt *attempt, const Ball *ball, const Step *step, Vec2 from, Vec2 to, Vec3 *normal) {
    const Rules *rules = &attempt->playfield->rules;
    double share;
    if (!segment_is_crossed(from, to, vec3_on_map(step->start), vec3_on_map(ball->at), &share))
        return false;
    Vec3 at = vec3_lerp(step->start, ball->at, share);
    double over_ground = at.y - surface_height(&attempt->ground.lattice, vec3_on_map(at));
    if (!ball->grounded && fabs(over_ground) > rules->wall_height - rules->wall_half_width)
        return false;
    Vec2 right = vec2_unit((Vec2){from.z - to.z, to.x - from.x});
    *normal = vec2_at_height(vec2_scale(right, side_of_line(from, to, vec3_on_map(step->start)) > 0 ? 1 : -1), 0);
    return true;
}

// The narrowest place between two walls is at an end of one of them.
static bool passes_gap(const Attempt *attempt, const Ball *ball, const Step *step, Vec2 end, const Segment *other,
                       Vec3 *normal) {
    Vec2 across = vec2_nearest_on_segment(end, other->from, other->to);
    return vec2_distance_squared(end, across) < square(2 * wall_reach(&attempt->playfield->rules) - 1e-9) &&
           crosses(attempt, ball, step, end, across, normal);
}

static bool passes_any_gap(const Attempt *attempt, const Ball *ball, const Step *step, const CloseWalls *close,
                           Vec3 *normal) {
    for (int i = 0; i < close->count; i++)
        for (int j = 0; j < close->count; j++)
            if (i != j && (passes_gap(attempt, ball, step, close->lines[i]->from, close->lines[j], normal) ||
                           passes_gap(attempt, ball, step, close->lines[i]->to, close->lines[j], normal)))
                return true;
    return false;
}

static double deepest_overlap(const Attempt *attempt, const Ball *ball, const CloseWalls *close) {
    double deepest = 0;
    for (int i = 0; i < close->count; i++) {
        Barrier barrier;
        if (wall_barrier(attempt, ball, close->lines[i], &barrier))
            deepest = greater(deepest, barrier.depth);
    }
    return deepest;
}

static bool is_wedged_deeper(const Attempt *attempt, const Ball *ball, const Step *step, const CloseWalls *close) {
    double depth = deepest_overlap(attempt, ball, close);
    if (depth <= attempt->playfield->rules.wedge_depth)
        return false;
    Ball before = *ball;
    before.at = step->start;
    return depth > deepest_overlap(attempt, &before, close);
}

static void check_walls(Attempt *attempt, Ball *ball, const Step *step) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->walls.near;
    Vec2 place = vec3_on_map(ball->at);
    double margin = wall_reach(&playfield->rules) + vec2_distance(place, vec3_on_map(step->start));
    CloseWalls close = {.count = 0};
    Vec3 normal;
    for (int i = near->starts[step->cell]; i < near->starts[step->cell + 1]; i++) {
        const WallPiece *piece = &playfield->walls.items[near->items[i]];
        const Segment *line = &piece->line;
        if (!map_box_holds(map_box_around(line->from, line->to, margin), place) || attempt_has_opened(attempt, piece) ||
            vec2_distance_squared(place, vec2_nearest_on_segment(place, line->from, line->to)) > square(margin))
            continue;
        if (crosses(attempt, ball, step, line->from, line->to, &normal)) {
            turn_back(attempt, ball, step, normal, playfield->rules.wall_bounce);
            return;
        }
        if (close.count < MOST_CLOSE_WALLS)
            close.lines[close.count++] = line;
    }
    attempt->work +=
        (int64_t)(near->starts[step->cell + 1] - near->starts[step->cell] + 4 * close.count * close.count) *
        WORK_NEAR_THING;
    if (passes_any_gap(attempt, ball, step, &close, &normal))
        turn_back(attempt, ball, step, normal, playfield->rules.wall_bounce);
    else if (is_wedged_deeper(attempt, ball, step, &close))
        turn_back(attempt, ball, step, vec3_unit(vec3_sub(step->start, ball->at)), playfield->rules.wall_bounce);
}

static bool is_underground(const Lattice *lattice, Vec3 centre) {
    return centre.y < surface_height(lattice, vec3_on_map(centre)) && lattice_covers(lattice, vec3_on_map(centre));
}

static void check_ground(Attempt *attempt, Ball *ball, const Step *step) {
    const Lattice *lattice = &attempt->ground.lattice;
    attempt->work += WORK_GROUND_LOOK;
    if (!is_underground(lattice, ball->at))
        return;
    Surface surface = surface_at(lattice, vec3_on_map(ball->at));
    if (is_underground(lattice, step->start)) // the ground has risen over it
        ball->at.y = surface.height + attempt->playfield->rules.ball_radius;
    else
        ball->at = step->start;
    ball->grounded = false;
    ball->lift = 0;
    Barrier slope = {.normal = surface_normal(surface), .bounce = attempt->playfield->level->physics.bounce};
    barrier_glance(attempt, ball, slope);
}

void containment_check(Attempt *attempt, Ball *ball, const Step *step) {
    if (step->near_wall)
        check_walls(attempt, ball, step);
    if (step->may_bury)
        check_ground(attempt, ball, step);
}

Vec2 containment_beside_walls(const Attempt *attempt, Vec2 place) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->walls.near;
    int cell = playfield_cell(playfield, place);
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        const WallPiece *piece = &playfield->walls.items[near->items[i]];
        Vec2 nearest = vec2_nearest_on_segment(place, piece->line.from, piece->line.to);
        if (vec2_distance(place, nearest) >= playfield->rules.wall_half_width || attempt_has_opened(attempt, piece))
            continue;
        Vec2 along = vec2_unit(vec2_sub(piece->line.to, piece->line.from));
        Vec2 side = vec2_dot(along, along) > 0 ? (Vec2){-along.z, along.x} : (Vec2){1, 0};
        if (vec2_dot(side, vec2_sub(place, nearest)) < 0)
            side = vec2_scale(side, -1);
        place = vec2_add_scaled(nearest, side, wall_reach(&playfield->rules));
        if (!lattice_covers(&attempt->ground.lattice, place))
            place = vec2_add_scaled(nearest, side, -wall_reach(&playfield->rules));
    }
    return place;
}
