#include "edit/heights.h"

#include <stdlib.h>

#include "base/memory.h"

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
        double goal = brush.kind == BRUSH_RAISE    ? before[i] + 1
                      : brush.kind == BRUSH_SMOOTH ? mean_around(lattice, before, point)
                                                   : brush.height;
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
