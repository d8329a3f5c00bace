// A level's ranges, and the lattice points that they and moves name.
#include "base/memory.h"
#include "level/read/ground.h"

typedef struct Exception {
    Point first, last;
    Range range;
} Exception;

Point read_point(Value value) {
    enum { FAR_OFF = 1000000 };
    double pair[2];
    value_numbers(value, "[column, row]", FAR_OFF, 2, pair);
    int column = (int)value_int(value_entry(value, 0), -FAR_OFF, FAR_OFF, 0);
    return (Point){column, (int)value_int(value_entry(value, 1), -FAR_OFF, FAR_OFF, 0)};
}

void check_point(Value value, Point point, const Lattice *lattice) {
    if (!lattice_has_point(lattice, point))
        value_fail(value, "the point [%d, %d] is off the lattice; name one from [0, 0] to [%d, %d]", point.column,
                   point.row, lattice->columns - 1, lattice->rows - 1);
}

static Range read_range(Value value, Range fallback) {
    double ends[2];
    if (!value_numbers(value, "[lowest, highest]", MAX_PLACE, 2, ends))
        return fallback;
    if (ends[0] > 0 || ends[1] < 0)
        value_fail(value, "the range [%g, %g] does not contain 0; write [lowest, highest], as in [-0.5, 2]", ends[0],
                   ends[1]);
    return (Range){round_to_int(ends[0] * OFFSET_PER_METRE), round_to_int(ends[1] * OFFSET_PER_METRE)};
}

static Point read_corner(Value entry, const char *key, const Lattice *lattice) {
    Value value = value_need(entry, key, "[2, 4]");
    Point point = read_point(value);
    check_point(value, point, lattice);
    return point;
}

static Exception read_exception(Value entry, const Lattice *lattice) {
    value_keys(entry, "point from to range");
    bool is_rectangle = value_given(value_at(entry, "from")) || value_given(value_at(entry, "to"));
    if (is_rectangle && value_given(value_at(entry, "point")))
        value_fail(entry, "this entry names both a point and a rectangle; keep 'point', or 'from' and 'to'");
    Point from = read_corner(entry, is_rectangle ? "from" : "point", lattice);
    Point to = is_rectangle ? read_corner(entry, "to", lattice) : from;
    return (Exception){{int_min(from.column, to.column), int_min(from.row, to.row)},
                       {int_max(from.column, to.column), int_max(from.row, to.row)},
                       read_range(value_need(entry, "range", "[0, 0]"), (Range){0, 0})};
}

// The first point from `index` on that no exception has claimed. `skips` shortens as it is used.
static int next_unclaimed(int *skips, int index) {
    while (skips[index]) {
        skips[index] += skips[index + skips[index]];
        index += skips[index];
    }
    return index;
}

// The last exception to name a handle wins. Going backwards visits each point once, however many cover it.
static void apply_exceptions(const Exception *exceptions, int count, Level *level) {
    const Lattice *lattice = &level->lattice;
    int *skips = NEW(int, lattice_count(lattice) + 1), *winners = NEW(int, lattice_count(lattice));
    for (int number = count; number > 0; number--) {
        const Exception *exception = &exceptions[number - 1];
        for (int row = exception->first.row; row <= exception->last.row; row++) {
            int start = lattice_index(lattice, (Point){exception->first.column, row});
            int end = lattice_index(lattice, (Point){exception->last.column, row});
            for (int i = next_unclaimed(skips, start); i <= end; i = next_unclaimed(skips, i)) {
                skips[i] = 1;
                Grip grip = handle_at(lattice, lattice_point(lattice, i));
                if (winners[grip.handle] <= number) {
                    winners[grip.handle] = number;
                    level->ranges[grip.handle] = range_seen(exception->range, grip.sign);
                }
            }
        }
    }
    free(skips);
    free(winners);
}

void read_ranges(Value map, Level *level) {
    level->range = read_range(value_at(map, "range"), level->range);
    for (int i = 0; i < lattice_count(&level->lattice); i++)
        level->ranges[i] = level->range;
    Value list = value_at(map, "handles");
    int count = value_count(list, MAX_ENTRIES);
    Exception *exceptions = NEW(Exception, count);
    for (int i = 0; i < count; i++)
        exceptions[i] = read_exception(value_entry(list, i), &level->lattice);
    if (tree_ok(map))
        apply_exceptions(exceptions, count, level);
    free(exceptions);
}
