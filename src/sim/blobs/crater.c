// A crater is a bowl, sampled at the lattice, glued, and read as dents of the handles that are not fixed.
#include "sim/tick.h"

// The handle's dent once the crater is whole, in metres.
static double full_dent(const Attempt *attempt, int handle, Vec2 middle) {
    const Rules *rules = &attempt->playfield->rules;
    const Lattice *lattice = &attempt->ground.lattice;
    Pattern taps = handle_taps(lattice, handle);
    double sum = 0;
    for (int i = 0; i < taps.count; i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, taps.points[i].index));
        sum +=
            taps.points[i].sign * greater(1 - vec2_distance_squared(place, middle) / square(rules->crater_radius), 0);
    }
    return -rules->crater_depth * sum / taps.count;
}

void crater_dig(Attempt *attempt, Vec2 middle, int from_age, int to_age) {
    const Rules *rules = &attempt->playfield->rules;
    const Lattice *lattice = &attempt->ground.lattice;
    double from = smooth_step(from_age * TICK / rules->crater_time) * OFFSET_PER_METRE;
    double to = smooth_step(to_age * TICK / rules->crater_time) * OFFSET_PER_METRE;
    // A handle's taps lie up to one point before it and two after.
    double spacing = lattice_spacing(lattice), radius = rules->crater_radius;
    Point first = {(int)clamp((middle.x - radius) / spacing - 2, 0, lattice->columns - 1),
                   (int)clamp((middle.z - radius) / spacing - 2, 0, lattice->rows - 1)};
    Point last = {(int)clamp((middle.x + radius) / spacing + 1, 0, lattice->columns - 1),
                  (int)clamp((middle.z + radius) / spacing + 1, 0, lattice->rows - 1)};
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            int handle = lattice_index(lattice, (Point){column, row});
            if (range_is_fixed(attempt->playfield->level->ranges[handle]) || !handle_exists(lattice, handle))
                continue;
            attempt->work += WORK_HANDLE;
            double dent = full_dent(attempt, handle, middle);
            int32_t by = round_to_int(dent * to) - round_to_int(dent * from);
            if (by != 0)
                ground_dent(&attempt->ground, handle, by);
        }
    }
}
