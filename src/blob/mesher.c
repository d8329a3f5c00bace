#include "blob/mesher.h"

#include "base/memory.h"
#include "blob/sweep.h"

#include <string.h>

// Limits that keep every float finite, whatever the balls are.
#define MAX_FALLOFF 1e6
#define MAX_WEIGHT 1e9
#define MAX_DISTANCE 1e7

typedef struct MesherLoops {
    const char *name;
    void (*field)(Sweep *sweep);
    void (*skin)(Sweep *sweep);
} MesherLoops;

struct Mesher {
    MesherLoops loops;
    GridBall balls[MAX_METABALLS];
    uint64_t *insides; // two slabs of rows, each with an empty row before it and an empty brick before every row
    int row_capacity, vertex_capacity, corner_capacity;
    Sweep sweep;
};

static MesherLoops fastest_loops(MesherLoops portable) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return (MesherLoops){"avx2", sweep_field_avx2, sweep_skin_avx2};
#endif
    return portable;
}

// Where an edge's vertex is kept, from the slot of the cube's highest corner: 0 to 2 for the cube's own edges.
static int edge_slot(int edge) {
    static const int STEPS[3] = {SLOTS_X, SLOTS_Y, SLOTS_Z};
    const uint8_t *from = CORNER_PLACES[EDGE_CORNERS[edge][0]], *to = CORNER_PLACES[EDGE_CORNERS[edge][1]];
    int slot = 0;
    for (int axis = 0; axis < 3; axis++)
        slot += from[axis] != to[axis] ? axis : (from[axis] - 1) * STEPS[axis];
    return slot;
}

static Recipe recipe_for(const CubeCase *cube) {
    Recipe recipe = {.corner_count = 3 * cube->triangle_count};
    for (int i = 0; i < recipe.corner_count; i++)
        recipe.slots[i] = (int16_t)edge_slot(cube->edges[i]);
    for (int edge = 0; edge < CUBE_EDGES; edge++) {
        int axis = edge_slot(edge);
        if (axis >= 0 && cube->crossed >> edge & 1) {
            recipe.ranks[axis] = recipe.vertex_count;
            recipe.axes[recipe.vertex_count++] = axis;
        }
    }
    return recipe;
}

Mesher *mesher_create(MesherPath path) {
    Mesher *mesher = NEW(Mesher, 1);
    MesherLoops portable = {"portable", sweep_field_portable, sweep_skin_portable};
    mesher->loops = path == MESHER_PORTABLE ? portable : fastest_loops(portable);
    for (int i = 0; i < CUBE_CASES; i++)
        mesher->sweep.recipes[i] = recipe_for(&CUBE_TABLE[i]);
    for (int bit = 0; bit < BRICK_POINTS; bit++)
        mesher->sweep.point_slots[bit] = (bit >> 4) * SLOTS_X + (bit & 3) * SLOTS_Y + (bit >> 2 & 3) * SLOTS_Z;
    return mesher;
}

void mesher_destroy(Mesher *mesher) {
    if (!mesher)
        return;
    free(mesher->insides);
    free(mesher->sweep.slots);
    free(mesher->sweep.vertices);
    free(mesher->sweep.corners);
    free(mesher);
}

const char *mesher_path_name(const Mesher *mesher) {
    return mesher->loops.name;
}

static void reserve_rows(Mesher *mesher, int count) {
    if (count <= mesher->row_capacity)
        return;
    mesher->row_capacity = count;
    free(mesher->insides);
    free(mesher->sweep.slots);
    mesher->insides = NEW(uint64_t, 2 * (count + 1) * (MAX_BRICKS + 1));
    mesher->sweep.slots = NEW(uint32_t, (count * BRICK + 1) * SLOTS_Y);
}

static void reserve_skin(Mesher *mesher) {
    Sweep *sweep = &mesher->sweep;
    int cubes = sweep->open_count * BRICK_POINTS;
    int vertices = sweep->vertex_count + 3 * cubes + MAX_LANES;
    int corners = sweep->corner_count + 3 * MAX_CUBE_TRIANGLES * cubes;
    if (vertices > mesher->vertex_capacity) {
        mesher->vertex_capacity = vertices + vertices / 2;
        sweep->vertices = memory_resize(sweep->vertices, (size_t)mesher->vertex_capacity, sizeof *sweep->vertices);
    }
    if (corners > mesher->corner_capacity) {
        mesher->corner_capacity = corners + corners / 2;
        sweep->corners = memory_resize(sweep->corners, (size_t)mesher->corner_capacity, sizeof *sweep->corners);
    }
}

static double longest_side(Box box) {
    Vec3 sides = vec3_sub(box.high, box.low);
    return greater(sides.x, greater(sides.y, sides.z));
}

// The first and last points along each axis are beyond every ball's reach, which closes the mesh.
static SkinGrid grid_around(Box box, double cell) {
    Vec3 low = {floor(box.low.x / cell) - 1, floor(box.low.y / cell) - 1, floor(box.low.z / cell) - 1};
    Vec3 sides = vec3_sub(vec3_scale(box.high, 1 / cell), low);
    return (SkinGrid){vec3_scale(low, cell), cell, {(int)sides.x + 3, (int)sides.y + 3, (int)sides.z + 3}};
}

static float in_cells(double metres, double cell) {
    return (float)clamp(metres / cell, -MAX_DISTANCE, MAX_DISTANCE);
}

static GridBall ball_on_grid(const Metaball *ball, double threshold, const SkinGrid *grid) {
    Vec3 at = vec3_sub(ball->at, grid->origin);
    double falloff = square(grid->cell / ball->radius);
    // One far smaller than a cell could never be seen.
    double weight = falloff > MAX_FALLOFF ? 0 : clamp(ball->weight / threshold, -MAX_WEIGHT, MAX_WEIGHT);
    return (GridBall){{in_cells(at.x, grid->cell), in_cells(at.y, grid->cell), in_cells(at.z, grid->cell)},
                      (float)lesser(falloff, MAX_FALLOFF),
                      (float)weight};
}

static void sweep_slab(Mesher *mesher, int ball_count, int rows, int slab) {
    Sweep *sweep = &mesher->sweep;
    sweep->z = slab * BRICK;
    sweep->slab_ball_count = 0;
    for (int i = 0; i < ball_count; i++) {
        NearBall near = near_ball_narrow((NearBall){mesher->balls[i], 1, 1}, 2, sweep->z);
        sweep->slab_balls[sweep->slab_ball_count] = near;
        sweep->slab_ball_count += near.most_room > 0;
    }
    int stride = sweep->wide + 1;
    for (int row = 0; row < rows; row++) {
        sweep->y = row * BRICK;
        for (int y = 0; y < 2; y++)
            for (int z = 0; z < 2; z++)
                sweep->insides[y][z] = mesher->insides + ((slab + z) % 2 * (rows + 1) + row + y) * stride + 1;
        mesher->loops.field(sweep);
        if (sweep->open_count > 0) {
            reserve_skin(mesher);
            mesher->loops.skin(sweep);
        }
    }
}

Skin mesher_run(Mesher *mesher, const Shape *shape, double cell) {
    Box box = shape_bounds(shape);
    SkinGrid grid = grid_around(box, greater(cell, longest_side(box) / MAX_MESH_CELLS));
    int bricks[3];
    for (int axis = 0; axis < 3; axis++)
        bricks[axis] = (grid.points[axis] + BRICK - 1) / BRICK;
    reserve_rows(mesher, bricks[1]);
    for (int i = 0; i < shape->count; i++)
        mesher->balls[i] = ball_on_grid(&shape->balls[i], shape->threshold, &grid);

    Sweep *sweep = &mesher->sweep;
    sweep->origin[0] = (float)grid.origin.x;
    sweep->origin[1] = (float)grid.origin.y;
    sweep->origin[2] = (float)grid.origin.z;
    sweep->cell = (float)grid.cell;
    sweep->wide = (bricks[0] + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    sweep->vertex_count = sweep->corner_count = 0;
    memset(mesher->insides, 0, (size_t)(2 * (bricks[1] + 1) * (sweep->wide + 1)) * sizeof *mesher->insides);
    for (int slab = 0; slab < bricks[2]; slab++)
        sweep_slab(mesher, shape->count, bricks[1], slab);
    return (Skin){sweep->vertices, sweep->corners, sweep->vertex_count, sweep->corner_count / 3, grid};
}

bool mesher_run_shape(Mesher *mesher, const Shape *shape, double cell, Skin *skin, Error *error) {
    double side = longest_side(shape_bounds(shape));
    if (cell * MAX_MESH_CELLS < side)
        return error_set(error,
                         "a cell of %g is too fine: the balls reach across %g m, and the limit is %d cells a side; "
                         "use a cell of %.2g or more",
                         cell, side, MAX_MESH_CELLS, 1.06 * side / MAX_MESH_CELLS);
    *skin = mesher_run(mesher, shape, cell);
    return skin->triangle_count > 0 ||
           error_set(error,
                     "this blob has no skin: with a cell of %g, its field nowhere passes the threshold of %g; "
                     "raise a weight, lower the threshold or use a finer cell",
                     cell, shape->threshold);
}

double mesher_default_cell(const Shape *shape) {
    double side = longest_side(shape_bounds(shape)), smallest = side;
    for (int i = 0; i < shape->count; i++)
        smallest = lesser(smallest, shape->balls[i].radius);
    return side > 0 ? clamp(smallest / 8, side / 256, side / 64) : 1;
}
