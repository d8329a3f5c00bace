#include "edit/heights.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/turn.h"
#include "ground/surface.h"

#define POND_DEPTH 0.6 // metres under its lowest bank
#define POND_FREEBOARD 0.05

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

static Polygon shore_of(const Area *area) {
    if (area->outline.count > 0)
        return polygon_make(area->outline, area->smooth);
    Vec2 corners[24];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec2_add_scaled(area->at, turn_direction((double)i / COUNT_OF(corners)), area->radius);
    return polygon_make((Places){corners, COUNT_OF(corners)}, false);
}

static double lowest_along(const Lattice *lattice, const Segments *line) {
    double lowest = MAX_PLACE;
    for (int i = 0; i < line->count; i++)
        lowest = lesser(lowest, surface_height(lattice, line->items[i].from));
    return lowest;
}

static double distance_to(const Segments *line, Vec2 place) {
    double least = INFINITY;
    for (const Segment *side = line->items; side < line->items + line->count; side++)
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, side->from, side->to)));
    return least;
}

void heights_dig_pond(Level *level, Area *pond) {
    Lattice *lattice = &level->lattice;
    Polygon shore = shore_of(pond);
    double bed = lowest_along(lattice, &shore.sides) - POND_DEPTH;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, i));
        if (!polygon_holds(&shore, place))
            continue;
        double share = smooth_step(distance_to(&shore.sides, place) / lattice_spacing(lattice));
        lattice->heights[i] = tidy(lerp(lattice->heights[i], lesser(bed, lattice->heights[i]), share));
    }
    lattice_glue(lattice);
    pond->level = tidy(round(100 * (lowest_along(lattice, &shore.sides) - POND_FREEBOARD)) / 100);
    polygon_free(&shore);
}
