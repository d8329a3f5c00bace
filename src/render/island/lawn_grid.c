#include "render/island/lawn_grid.h"

#include <stdlib.h>

#include "base/memory.h"

enum { REACH = 2 }; // cells

// Points of one row or column, both ends included.
typedef struct Span {
    int first, last;
} Span;

static Span span_of(const LawnGrid *grid, double low, double high, int count) {
    return (Span){(int)clamp(ceil(low / grid->cell) - REACH, 0, count),
                  (int)clamp(floor(high / grid->cell) + REACH, -1, count - 1)};
}

static Vec2 place_of(const LawnGrid *grid, int column, int row) {
    return (Vec2){column * grid->cell, row * grid->cell};
}

// Where a side is at that z, or at its nearer end.
static double side_x_at(const Segment *side, double z) {
    return lerp(side->from.x, side->to.x, clamp((z - side->from.z) / (side->to.z - side->from.z), 0, 1));
}

// Lowers the squared distance of each point near the side, and marks the first point east of it in each row it crosses.
static void trace_side(const LawnGrid *grid, const Segment *side, float *squares, bool *crossings) {
    double reach = REACH * grid->cell;
    Span rows = span_of(grid, lesser(side->from.z, side->to.z), greater(side->from.z, side->to.z), grid->rows);
    bool is_level = side->from.z == side->to.z;
    for (int row = rows.first; row <= rows.last; row++) {
        double z = row * grid->cell;
        double one_end = is_level ? side->from.x : side_x_at(side, z - reach);
        double other_end = is_level ? side->to.x : side_x_at(side, z + reach);
        Span columns = span_of(grid, lesser(one_end, other_end), greater(one_end, other_end), grid->columns);
        for (int column = columns.first; column <= columns.last; column++) {
            Vec2 place = place_of(grid, column, row);
            float *least = &squares[row * grid->columns + column];
            *least = (float)lesser(*least,
                                   vec2_distance_squared(place, vec2_nearest_on_segment(place, side->from, side->to)));
        }
        if ((side->from.z > z) == (side->to.z > z))
            continue;
        int east = (int)clamp(ceil(side_x_at(side, z) / grid->cell), 0, grid->columns);
        if (east < grid->columns)
            crossings[row * grid->columns + east] = !crossings[row * grid->columns + east];
    }
}

static void measure_polygon(const LawnGrid *grid, const Polygon *polygon, float *distances) {
    int count = grid->columns * grid->rows;
    bool *crossings = NEW(bool, count);
    for (int i = 0; i < count; i++)
        distances[i] = (float)square(REACH * grid->cell);
    for (int i = 0; i < polygon->sides.count; i++)
        trace_side(grid, &polygon->sides.items[i], distances, crossings);
    for (int row = 0; row < grid->rows; row++) {
        bool inside = false;
        for (int i = row * grid->columns; i < (row + 1) * grid->columns; i++) {
            inside = inside != crossings[i];
            distances[i] = inside ? sqrtf(distances[i]) : -sqrtf(distances[i]);
        }
    }
    free(crossings);
}

static void measure_circle(const LawnGrid *grid, Vec2 middle, double radius, float *distances) {
    double reach = REACH * grid->cell;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            *distances++ = (float)clamp(radius - vec2_distance(place_of(grid, column, row), middle), -reach, reach);
}

// A surface adds to its own kind, and cuts the others away.
static float laid_over(float before, float inside, bool is_same_kind) {
    return (float)(is_same_kind ? greater(before, inside) : lesser(before, -inside));
}

static void lay_surface(LawnGrid *grid, const Area *area, const float *distances) {
    const SurfaceKindRow *kind = &SURFACE_KINDS[area->kind];
    float far = (float)(-0.99 * REACH * grid->cell);
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        GridPoint *point = &grid->points[i];
        float inside = distances[i];
        if (inside < far)
            continue;
        if (kind->is_water && (inside > 0 || inside > point->in_pond))
            point->pond_level = (float)area->level;
        point->in_sand = laid_over(point->in_sand, inside, kind->is_soft);
        point->in_ice = laid_over(point->in_ice, inside, kind->is_slippery);
        point->in_pond = laid_over(point->in_pond, inside, kind->is_water);
    }
}

LawnGrid lawn_grid_make(const Playfield *playfield, int steps) {
    const Level *level = playfield->level;
    const Lattice *lattice = &level->lattice;
    LawnGrid grid = {steps, lattice->tile_size / steps, lattice->wide * steps + 1, lattice->deep * steps + 1, NULL};
    int count = grid.columns * grid.rows;
    float reach = (float)(REACH * grid.cell);
    float *distances = NEW(float, count);
    bool is_trimmed = lattice_has_outline(lattice);
    if (is_trimmed)
        measure_polygon(&grid, &lattice->outline, distances);
    grid.points = NEW(GridPoint, count);
    for (int i = 0; i < count; i++)
        grid.points[i] = (GridPoint){is_trimmed ? distances[i] : reach, -reach, -reach, -reach, 0};
    for (int i = 0; i < playfield->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        if (playfield->surface_outlines[i].sides.count > 0)
            measure_polygon(&grid, &playfield->surface_outlines[i], distances);
        else
            measure_circle(&grid, area->at, area->radius, distances);
        lay_surface(&grid, area, distances);
    }
    free(distances);
    return grid;
}

void lawn_grid_free(LawnGrid *grid) {
    free(grid->points);
    *grid = (LawnGrid){0};
}
