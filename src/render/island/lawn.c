#include "render/island/lawn.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"

// One tile as it is being cut into triangles.
typedef struct Cutting {
    Lawn *lawn;
    const LawnGrid *grid;
    const Lattice *lattice;
    Tile tile;
} Cutting;

// Of a triangle of the grid, in cells from the tile's north-west corner.
typedef struct Corner {
    int east, south;
} Corner;

void indices_add_triangle(Indices *indices, int a, int b, int c) {
    indices->items = memory_reserve(indices->items, &indices->capacity, indices->count + 3, sizeof(uint32_t));
    indices->items[indices->count++] = (uint32_t)a;
    indices->items[indices->count++] = (uint32_t)b;
    indices->items[indices->count++] = (uint32_t)c;
}

static const GridPoint *point_at(const Cutting *cutting, Corner corner) {
    const LawnGrid *grid = cutting->grid;
    int row = cutting->tile.z * grid->steps + corner.south;
    return &grid->points[row * grid->columns + cutting->tile.x * grid->steps + corner.east];
}

static int vertex_at(const Cutting *cutting, Corner corner) {
    return cutting->lawn->tiles[cutting->tile.z][cutting->tile.x].first + corner.south * (cutting->grid->steps + 1) +
           corner.east;
}

// `share` of the way from one corner to another.
static int add_vertex(const Cutting *cutting, Corner from, Corner to, double share) {
    Lawn *lawn = cutting->lawn;
    const GridPoint *a = point_at(cutting, from);
    const GridPoint *b = point_at(cutting, to);
    int steps = cutting->grid->steps;
    // Whole cells are summed first, so that two tiles agree to the bit on a vertex of their border.
    double east = (cutting->tile.x * steps + from.east) + share * (to.east - from.east);
    double south = (cutting->tile.z * steps + from.south) + share * (to.south - from.south);
    lawn->vertices = memory_reserve(lawn->vertices, &lawn->capacity, lawn->count + 1, sizeof(LawnVertex));
    lawn->vertices[lawn->count] = (LawnVertex){
        .at = {east * cutting->grid->cell, 0, south * cutting->grid->cell},
        .in_sand = lerp(a->in_sand, b->in_sand, share),
        .in_ice = lerp(a->in_ice, b->in_ice, share),
        .in_pond = lerp(a->in_pond, b->in_pond, share),
        .pond_level = a->pond_level,
    };
    return lawn->count++;
}

static Vec2 place_of(const LawnVertex *vertex) {
    return (Vec2){vertex->at[0], vertex->at[2]};
}

static bool is_inside(const Cutting *cutting, Corner corner) {
    return point_at(cutting, corner)->in_outline > 0;
}

// Where the outline passes between the two. It keeps off the corners, so that no two such vertices coincide.
static int add_crossing(const Cutting *cutting, Corner inside, Corner outside) {
    double depth = point_at(cutting, inside)->in_outline;
    return add_vertex(cutting, inside, outside,
                      clamp(depth / (depth - point_at(cutting, outside)->in_outline), 0.01, 0.99));
}

static bool borders_missing_tile(const Cutting *cutting, Corner a, Corner b) {
    int steps = cutting->grid->steps;
    Tile beyond = cutting->tile;
    if (a.east == b.east && a.east % steps == 0)
        beyond.x += a.east == 0 ? -1 : 1;
    else if (a.south == b.south && a.south % steps == 0)
        beyond.z += a.south == 0 ? -1 : 1;
    return !lattice_is_solid(cutting->lattice, beyond);
}

static bool is_near_surface(const Cutting *cutting, Corner corner) {
    const GridPoint *point = point_at(cutting, corner);
    return greater(point->in_sand, greater(point->in_ice, point->in_pond)) > -0.3 * cutting->grid->cell;
}

// The corners run counter-clockwise from above. What lies inside the outline has three or four.
static void add_triangle(const Cutting *cutting, const Corner corners[3]) {
    Lawn *lawn = cutting->lawn;
    int kept[4];
    bool starts_rim[4];
    int count = 0;
    bool is_surfaced = false;
    for (int i = 0; i < 3; i++) {
        Corner here = corners[i];
        Corner next = corners[(i + 1) % 3];
        bool is_border = borders_missing_tile(cutting, here, next);
        is_surfaced = is_surfaced || is_near_surface(cutting, here);
        if (is_inside(cutting, here)) {
            kept[count] = vertex_at(cutting, here);
            starts_rim[count++] = is_border;
        }
        if (is_inside(cutting, here) != is_inside(cutting, next)) {
            bool leaves = is_inside(cutting, here);
            kept[count] = leaves ? add_crossing(cutting, here, next) : add_crossing(cutting, next, here);
            starts_rim[count++] = leaves || is_border;
        }
    }
    for (int i = 0; i < count; i++) {
        Vec2 here = place_of(&lawn->vertices[kept[i]]);
        Vec2 next = place_of(&lawn->vertices[kept[(i + 1) % count]]);
        if (starts_rim[i])
            segments_add(&lawn->rim, (Segment){.from = next, .to = here});
        if (i >= 2)
            indices_add_triangle(is_surfaced ? &lawn->surfaced : &lawn->plain, kept[0], kept[i - 1], kept[i]);
    }
}

static void add_tile(const Cutting *cutting) {
    int steps = cutting->grid->steps;
    VertexRun *run = &cutting->lawn->tiles[cutting->tile.z][cutting->tile.x];
    run->first = cutting->lawn->count;
    for (int south = 0; south <= steps; south++)
        for (int east = 0; east <= steps; east++)
            add_vertex(cutting, (Corner){east, south}, (Corner){east, south}, 0);
    for (int south = 0; south < steps; south++) {
        for (int east = 0; east < steps; east++) {
            add_triangle(cutting, (Corner[]){{east, south}, {east, south + 1}, {east + 1, south}});
            add_triangle(cutting, (Corner[]){{east + 1, south}, {east, south + 1}, {east + 1, south + 1}});
        }
    }
    run->count = cutting->lawn->count - run->first;
}

static Surface surface_under(const Lattice *lattice, Tile tile, const LawnVertex *vertex) {
    return surface_in_tile(lattice, tile, vertex->at[0] / lattice->tile_size - tile.x,
                           vertex->at[2] / lattice->tile_size - tile.z);
}

// 1 at each point that the player can move, else 0.
static Lattice freedom_of(const Level *level) {
    const Lattice *lattice = &level->lattice;
    Lattice freedom = lattice_make(lattice->wide, lattice->deep, lattice->degree, lattice->tile_size);
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        if (range_is_fixed(level->ranges[handle]) || !handle_exists(lattice, handle))
            continue;
        Pattern pattern = handle_pattern(lattice, handle);
        for (int i = 0; i < pattern.count; i++)
            freedom.heights[pattern.points[i].index] = 1;
    }
    return freedom;
}

static void lay_tile_at_rest(Lawn *lawn, Tile tile, const Lattice *rest, const Lattice *freedom) {
    VertexRun run = lawn->tiles[tile.z][tile.x];
    for (int i = run.first; i < run.first + run.count; i++) {
        LawnVertex *vertex = &lawn->vertices[i];
        Surface surface = surface_under(rest, tile, vertex);
        vertex->at[1] = (float)surface.height;
        vertex->slope[0] = (float)surface.slope.x;
        vertex->slope[1] = (float)surface.slope.z;
        vertex->freedom = (float)greater(surface_under(freedom, tile, vertex).height, 0);
        lawn->rest_heights[i] = vertex->at[1];
    }
}

static void measure(Lawn *lawn, const Indices *indices) {
    for (int i = 0; i < indices->count; i++) {
        const float *at = lawn->vertices[indices->items[i]].at;
        Box box = lawn->bounds;
        lawn->bounds = (Box){{lesser(box.low.x, at[0]), lesser(box.low.y, at[1]), lesser(box.low.z, at[2])},
                             {greater(box.high.x, at[0]), greater(box.high.y, at[1]), greater(box.high.z, at[2])}};
    }
}

Lawn lawn_make(const Playfield *playfield, int steps) {
    const Lattice *rest = &playfield->level->lattice;
    LawnGrid grid = lawn_grid_make(playfield, steps);
    Lawn lawn = {.steps = steps, .bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}}};
    for (Tile tile = {0, 0}; tile.z < rest->deep; tile.z++)
        for (tile.x = 0; tile.x < rest->wide; tile.x++)
            if (lattice_is_solid(rest, tile))
                add_tile(&(Cutting){&lawn, &grid, rest, tile});
    lawn_grid_free(&grid);

    Lattice freedom = freedom_of(playfield->level);
    lawn.rest_heights = NEW(float, lawn.count + 1);
    for (Tile tile = {0, 0}; tile.z < rest->deep; tile.z++)
        for (tile.x = 0; tile.x < rest->wide; tile.x++)
            lay_tile_at_rest(&lawn, tile, rest, &freedom);
    lattice_free(&freedom);

    measure(&lawn, &lawn.plain);
    measure(&lawn, &lawn.surfaced);
    if (lawn.rim.count == 0) // an outline can be too small to hold any point of the grid
        lawn.bounds = (Box){{0, 0, 0}, {rest->wide * rest->tile_size, 0, rest->deep * rest->tile_size}};
    for (int i = 0; i < lawn.rim.count; i++)
        lawn.area += side_of_line((Vec2){0, 0}, lawn.rim.items[i].from, lawn.rim.items[i].to) / 2;
    return lawn;
}

void lawn_follow(Lawn *lawn, Tile tile, const Lattice *ground, const Lattice *glow) {
    VertexRun run = lawn->tiles[tile.z][tile.x];
    for (int i = run.first; i < run.first + run.count; i++) {
        LawnVertex *vertex = &lawn->vertices[i];
        Surface surface = surface_under(ground, tile, vertex);
        vertex->at[1] = (float)surface.height;
        vertex->slope[0] = (float)surface.slope.x;
        vertex->slope[1] = (float)surface.slope.z;
        vertex->bend = vertex->at[1] - lawn->rest_heights[i];
        vertex->glow = glow ? (float)surface_under(glow, tile, vertex).height : 0;
    }
}

const LawnVertex *lawn_nearest_vertex(const Lawn *lawn, const Lattice *lattice, Vec2 place) {
    Tile tile = lattice_tile_at(lattice, place);
    int east = int_clamp(round_to_int((place.x / lattice->tile_size - tile.x) * lawn->steps), 0, lawn->steps);
    int south = int_clamp(round_to_int((place.z / lattice->tile_size - tile.z) * lawn->steps), 0, lawn->steps);
    return &lawn->vertices[lawn->tiles[tile.z][tile.x].first + south * (lawn->steps + 1) + east];
}

void lawn_free(Lawn *lawn) {
    free(lawn->vertices);
    free(lawn->rest_heights);
    free(lawn->plain.items);
    free(lawn->surfaced.items);
    segments_free(&lawn->rim);
    *lawn = (Lawn){0};
}
