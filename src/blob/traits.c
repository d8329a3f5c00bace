#include "blob/traits.h"

#include "base/memory.h"

enum { WIDE = 32, HIGH = 28, LAYER = WIDE * WIDE, CELLS = LAYER * HIGH };

typedef struct Grid {
    double cell; // metres
    double field[CELLS];
    bool unvisited[CELLS]; // inside the skin, and in no piece yet
    int queue[CELLS];
} Grid;

typedef struct Piece {
    int cells;
    Vec3 middle;
    Box bounds; // of its cells' centres
} Piece;

static Vec3 centre_of(const Grid *grid, int cell) {
    int x = cell % WIDE, z = cell / WIDE % WIDE, y = cell / LAYER;
    return (Vec3){(x + 0.5) * grid->cell - 1, (y + 0.5) * grid->cell, (z + 0.5) * grid->cell - 1};
}

static int step_along(const Grid *grid, double metres, int steps) {
    return (int)clamp(metres / grid->cell, 0, steps - 1);
}

static void add_ball(Grid *grid, Metaball ball) {
    Vec3 from = {ball.at.x + 1 - ball.radius, ball.at.y - ball.radius, ball.at.z + 1 - ball.radius};
    double across = 2 * ball.radius, per_area = 1 / square(ball.radius);
    for (int y = step_along(grid, from.y, HIGH); y <= step_along(grid, from.y + across, HIGH); y++) {
        for (int z = step_along(grid, from.z, WIDE); z <= step_along(grid, from.z + across, WIDE); z++) {
            for (int x = step_along(grid, from.x, WIDE); x <= step_along(grid, from.x + across, WIDE); x++) {
                int cell = y * LAYER + z * WIDE + x;
                double left = greater(0, 1 - vec3_distance_squared(centre_of(grid, cell), ball.at) * per_area);
                grid->field[cell] += ball.weight * left * left * left;
            }
        }
    }
}

static void mark_inside(Grid *grid, double threshold, int cells) {
    for (int cell = 0; cell < cells; cell++)
        grid->unvisited[cell] = grid->field[cell] >= threshold;
}

static Box box_with(Box box, Vec3 at) {
    return (Box){{lesser(box.low.x, at.x), lesser(box.low.y, at.y), lesser(box.low.z, at.z)},
                 {greater(box.high.x, at.x), greater(box.high.y, at.y), greater(box.high.z, at.z)}};
}

// Visits all that is joined to a cell by faces.
static Piece take_piece(Grid *grid, int start) {
    Piece piece = {.cells = 1, .bounds = {centre_of(grid, start), centre_of(grid, start)}};
    grid->queue[0] = start;
    grid->unvisited[start] = false;
    for (int done = 0; done < piece.cells; done++) {
        int cell = grid->queue[done], x = cell % WIDE, z = cell / WIDE % WIDE, y = cell / LAYER;
        piece.middle = vec3_add(piece.middle, centre_of(grid, cell));
        piece.bounds = box_with(piece.bounds, centre_of(grid, cell));
        int steps[] = {-(x > 0),         x < WIDE - 1,          -(z > 0) * WIDE, (z < WIDE - 1) * WIDE,
                       -(y > 0) * LAYER, (y < HIGH - 1) * LAYER};
        for (int i = 0; i < COUNT_OF(steps); i++) {
            if (grid->unvisited[cell + steps[i]]) {
                grid->unvisited[cell + steps[i]] = false;
                grid->queue[piece.cells++] = cell + steps[i];
            }
        }
    }
    piece.middle = vec3_scale(piece.middle, 1.0 / piece.cells);
    return piece;
}

// Joins all that is unvisited among the first `cells` into `whole`, and returns how many pieces that took.
// `spread` sums their distances from `from` on the map.
static int gather(Grid *grid, int cells, Piece *whole, Vec2 from, double *spread) {
    int pieces = 0;
    *whole = (Piece){0};
    *spread = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (!grid->unvisited[cell])
            continue;
        Piece piece = take_piece(grid, cell);
        *spread += vec2_distance(vec3_on_map(piece.middle), from);
        whole->bounds =
            box_with(box_with(pieces++ ? whole->bounds : piece.bounds, piece.bounds.low), piece.bounds.high);
        whole->cells += piece.cells;
        whole->middle = vec3_lerp(whole->middle, piece.middle, (double)piece.cells / whole->cells);
    }
    return pieces;
}

static bool has_low_belly(const Grid *grid, int layers, double threshold) {
    for (int y = 0; y < layers; y++)
        if (grid->field[y * LAYER + WIDE / 2 * WIDE + WIDE / 2] >= threshold)
            return true;
    return false;
}

static bool fills_the_grid(const Grid *grid, Box box) {
    double side = greater(greater(-box.low.x, box.high.x), greater(-box.low.z, box.high.z));
    return side > 1 - grid->cell || box.high.y > (HIGH - 1) * grid->cell;
}

static bool is_over(Vec3 weight, Box feet) {
    return weight.x >= feet.low.x && weight.x <= feet.high.x && weight.z >= feet.low.z && weight.z <= feet.high.z;
}

// Height is squared, as it varies less than the other two.
static void share_out(const BreedingRules *rules, Traits *traits) {
    double gifts[TRAIT_COUNT] = {[TRAIT_TOUGHNESS] = traits->volume / rules->plain_volume,
                                 [TRAIT_SPEED] =
                                     rules->legless_speed + rules->stride_speed * traits->stride / rules->plain_stride,
                                 [TRAIT_CLIMB] = square(traits->height / rules->plain_height)};
    double total = gifts[TRAIT_TOUGHNESS] + gifts[TRAIT_SPEED] + gifts[TRAIT_CLIMB];
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        traits->shares[trait] = gifts[trait] / total;
}

Traits traits_under(const BreedingRules *rules, const Shape *shape) {
    Grid *grid = NEW(Grid, 1);
    grid->cell = rules->cell;
    for (int i = 0; i < shape->count; i++)
        add_ball(grid, shape->balls[i]);

    Piece body, feet;
    double stride;
    mark_inside(grid, shape->threshold, CELLS);
    int pieces = gather(grid, CELLS, &body, (Vec2){0, 0}, &stride);
    mark_inside(grid, shape->threshold, LAYER);
    int prints = gather(grid, LAYER, &feet, vec3_on_map(body.middle), &stride);

    Traits traits = {.volume = body.cells * grid->cell * grid->cell * grid->cell,
                     .height = pieces ? body.bounds.high.y + grid->cell / 2 : 0,
                     .legs = prints > 1 ? prints : 0,
                     .stride = prints > 1 ? stride : 0};
    share_out(rules, &traits);
    if (pieces == 0)
        traits.flaw = FLAW_NO_SKIN;
    else if (fills_the_grid(grid, body.bounds))
        traits.flaw = FLAW_TOO_BIG;
    else if (pieces > 1)
        traits.flaw = FLAW_IN_PIECES;
    else if (prints == 0)
        traits.flaw = FLAW_FLOATS;
    else if (!is_over(body.middle, feet.bounds))
        traits.flaw = FLAW_TOPPLES;
    else if (!has_low_belly(grid, rules->belly_layers, shape->threshold))
        traits.flaw = FLAW_TOO_HIGH;
    free(grid);
    return traits;
}
