#include "edit/heights.h"

#include <stdlib.h>

#include "base/memory.h"

double height_tidied(double height) {
    return round_to_int(1000 * clamp(height, -MAX_PLACE, MAX_PLACE)) / 1000.0;
}

void heights_move_point(Level *level, Point point, double metres) {
    Lattice *lattice = &level->lattice;
    Grip grip = handle_at(lattice, point);
    Pattern pattern = handle_pattern(lattice, grip.handle);
    for (int i = 0; i < pattern.count; i++) {
        double *height = &lattice->heights[pattern.points[i].index];
        *height = height_tidied(*height + metres * grip.sign * pattern.points[i].sign);
    }
    lattice_glue(lattice);
}

double heights_around(const Lattice *lattice, const double *heights, Point point) {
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
            goal = heights_around(lattice, before, point);
        lattice->heights[i] = height_tidied(lerp(before[i], goal, brush.amount * square(room)));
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
