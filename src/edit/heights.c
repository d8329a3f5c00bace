#include "edit/heights.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/turn.h"
#include "ground/surface.h"

#define POND_DEPTH 0.6 // metres
// In spacings of the lattice. The shore lies on the slope, so that a small error of height moves it little.
#define BANK_WIDTH 2.0  // so far round a pond, the ground is levelled
#define SLOPE_START 0.8 // outside the shore
#define SLOPE_WIDTH 2.4

static double tidy(double height) {
    return round_to_int(1000 * clamp(height, -MAX_PLACE, MAX_PLACE)) / 1000.0;
}

void heights_move_point(Level *level, Point point, double metres) {
    Lattice *lattice = &level->lattice;
    Grip grip = handle_at(lattice, point);
    Pattern pattern = handle_pattern(lattice, grip.handle);
    for (int i = 0; i < pattern.count; i++) {
        double *height = &lattice->heights[pattern.points[i].index];
        *height = tidy(*height + metres * grip.sign * pattern.points[i].sign);
    }
    lattice_glue(lattice);
}

static double mean_around(const Lattice *lattice, const double *heights, Point point) {
    static const Point STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Point beside = {point.column + STEPS[i].column, point.row + STEPS[i].row};
        sum += heights[lattice_index(lattice, lattice_has_point(lattice, beside) ? beside : point)];
    }
    return sum / 4;
}

void heights_brush(Level *level, Brush brush) {
    Lattice *lattice = &level->lattice;
    double *before = memory_copy(lattice->heights, (size_t)lattice_count(lattice), sizeof(double));
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        double room = 1 - vec2_distance_squared(lattice_place(lattice, point), brush.at) / square(brush.radius);
        if (room <= 0)
            continue;
        double goal = brush.height;
        if (brush.kind == BRUSH_RAISE)
            goal = before[i] + 1;
        else if (brush.kind == BRUSH_SMOOTH)
            goal = mean_around(lattice, before, point);
        lattice->heights[i] = tidy(lerp(before[i], goal, brush.amount * square(room)));
    }
    free(before);
    lattice_glue(lattice);
}

void heights_set_range(Level *level, Point point, Range range) {
    Grip grip = handle_at(&level->lattice, point);
    level->ranges[grip.handle] = range_seen(range, grip.sign);
}

void heights_paint_range(Level *level, Vec2 at, double radius, Range range) {
    for (int i = 0; i < lattice_count(&level->lattice); i++) {
        Point point = lattice_point(&level->lattice, i);
        if (vec2_distance_squared(lattice_place(&level->lattice, point), at) <= square(radius))
            heights_set_range(level, point, range);
    }
}

void heights_set_all_ranges(Level *level, Range range) {
    level->range = range;
    for (int i = 0; i < lattice_count(&level->lattice); i++)
        level->ranges[i] = range;
}

bool heights_is_inner_corner(const Lattice *lattice, Point point) {
    return point.column % lattice->degree == 0 && point.row % lattice->degree == 0 && point.column > 0 &&
           point.row > 0 && point.column < lattice->columns - 1 && point.row < lattice->rows - 1;
}

void heights_free_corners(Level *level, Range range) {
    heights_set_all_ranges(level, (Range){0, 0});
    for (int i = 0; i < lattice_count(&level->lattice); i++)
        if (heights_is_inner_corner(&level->lattice, lattice_point(&level->lattice, i)))
            level->ranges[i] = range;
}

void heights_fix_corners_off_ground(Level *level) {
    const Lattice *lattice = &level->lattice;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        if (heights_is_inner_corner(lattice, point) && !lattice_covers(lattice, lattice_place(lattice, point)))
            level->ranges[i] = (Range){0, 0};
    }
}

static Polygon shore_of(const Area *area) {
    if (area->outline.count > 0)
        return polygon_make(area->outline, area->smooth);
    Vec2 corners[24];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec2_add_scaled(area->at, turn_direction((double)i / COUNT_OF(corners)), area->radius);
    return polygon_make((Places){corners, COUNT_OF(corners)}, false);
}

typedef struct HeightsAlong {
    double lowest, mean;
} HeightsAlong;

static HeightsAlong heights_along(const Lattice *lattice, const Segments *line) {
    HeightsAlong along = {MAX_PLACE, 0};
    for (int i = 0; i < line->count; i++) {
        double height = surface_height(lattice, line->items[i].from);
        along.lowest = lesser(along.lowest, height);
        along.mean += height / line->count;
    }
    return along;
}

static double distance_to(const Segments *line, Vec2 place) {
    double least = INFINITY;
    for (const Segment *side = line->items; side < line->items + line->count; side++)
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, side->from, side->to)));
    return least;
}

// What the ground should be at each point: a bowl with a level rim. NAN where it stays as it is. The caller frees them.
static double *plan_pond(const Lattice *lattice, const Polygon *shore) {
    double *plan = NEW(double, lattice_count(lattice));
    double rim = heights_along(lattice, &shore->sides).mean;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, i));
        double spacings = distance_to(&shore->sides, place) / lattice_spacing(lattice);
        double inward = polygon_holds(shore, place) ? spacings : -spacings;
        double bank = lerp(rim, surface_height(lattice, place), smooth_step(-inward / BANK_WIDTH));
        plan[i] = inward > -BANK_WIDTH ? bank - POND_DEPTH * smooth_step((inward + SLOPE_START) / SLOPE_WIDTH) : NAN;
    }
    return plan;
}

// The ground follows its points only in part, so they are corrected several times.
static void fit_ground(Lattice *lattice, const double *plan) {
    enum { ROUNDS = 6 };
    double *misses = NEW(double, lattice_count(lattice));
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < lattice_count(lattice); i++)
            if (!isnan(plan[i]))
                misses[i] = plan[i] - surface_height(lattice, lattice_place(lattice, lattice_point(lattice, i)));
        for (int i = 0; i < lattice_count(lattice); i++)
            if (!isnan(plan[i]))
                lattice->heights[i] = tidy(lattice->heights[i] + misses[i]);
        lattice_glue(lattice);
    }
    free(misses);
}

bool heights_pond_is_dry(const Level *level, const Area *area) {
    Polygon shore = shore_of(area);
    Vec2 middle = vec2_scale(vec2_add(shore.low, shore.high), 0.5);
    polygon_free(&shore);
    return SURFACE_KINDS[area->kind].is_water && surface_height(&level->lattice, middle) >= area->level;
}

void heights_dig_pond(Level *level, Area *pond) {
    Polygon shore = shore_of(pond);
    double *plan = plan_pond(&level->lattice, &shore);
    fit_ground(&level->lattice, plan);
    pond->level = tidy(floor(100 * heights_along(&level->lattice, &shore.sides).lowest) / 100);
    free(plan);
    polygon_free(&shore);
}
