#include "solve/knob.h"

bool knob_is_over_ground(const Lattice *lattice, Point knob) {
    return lattice_covers(lattice, lattice_place(lattice, knob));
}

bool knob_of_handle(const Lattice *lattice, int handle, Point *knob) {
    static const Point TWINS[] = {{0, 0}, {2, 0}, {0, 2}, {2, 2}};
    Point first = lattice_point(lattice, handle);
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(TWINS); i++) {
        Point point = {first.column + TWINS[i].column, first.row + TWINS[i].row};
        if (!lattice_has_point(lattice, point) || handle_at(lattice, point).handle != handle ||
            !lattice_point_is_solid(lattice, point))
            continue;
        bool is_over_ground = knob_is_over_ground(lattice, point);
        if (is_over_ground || !is_found)
            *knob = point;
        if (is_over_ground)
            return true;
        is_found = true;
    }
    return is_found;
}
