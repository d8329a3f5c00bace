// A level's ranges: rectangles for what many handles share, then a line for each handle that is still different.
#include "base/memory.h"
#include "level/write/ground.h"
#include "yaml/number.h"

#include <string.h>

typedef struct Cover {
    const Lattice *lattice;
    Range *wanted;  // by point: what a rectangle over all its twins must say
    bool *is_lone;  // by point: its handle gets its own line anyway, so any rectangle may pass over it
    bool *is_done;  // by point
    Range *written; // by handle: what the lines so far give it
    Text lines;
} Cover;

static bool same_range(Range a, Range b) {
    return a.low == b.low && a.high == b.high;
}

static void write_range(Text *out, Range range) {
    text_print(out, "range: [%s, %s]", number_shortest((double)range.low / OFFSET_PER_METRE).text,
               number_shortest((double)range.high / OFFSET_PER_METRE).text);
}

static void add_line(Cover *cover, Point first, Point last, Range range) {
    if (first.column == last.column && first.row == last.row)
        text_print(&cover->lines, "  - {point: [%d, %d], ", first.column, first.row);
    else
        text_print(&cover->lines, "  - {from: [%d, %d], to: [%d, %d], ", first.column, first.row, last.column,
                   last.row);
    write_range(&cover->lines, range);
    text_print(&cover->lines, "}\n");
    for (Point point = first; point.row <= last.row; point.row++) {
        for (point.column = first.column; point.column <= last.column; point.column++) {
            Grip grip = handle_at(cover->lattice, point);
            cover->written[grip.handle] = range_seen(range, grip.sign);
            cover->is_done[lattice_index(cover->lattice, point)] = true;
        }
    }
}

static void find_wanted(Cover *cover, const Range *ranges) {
    const Lattice *lattice = cover->lattice;
    for (int i = lattice_count(lattice) - 1; i >= 0; i--) { // backwards, as the last twin has the last word
        Grip grip = handle_at(lattice, lattice_point(lattice, i));
        if (!cover->is_done[grip.handle])
            cover->wanted[grip.handle] = range_seen(ranges[grip.handle], grip.sign);
        cover->is_done[grip.handle] = true;
        cover->wanted[i] = cover->wanted[grip.handle];
    }
    memset(cover->is_done, 0, (size_t)lattice_count(lattice) * sizeof(bool));
    for (int i = 0; i < lattice_count(lattice); i++) {
        static const Point STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        Point point = lattice_point(lattice, i);
        cover->is_lone[i] = true;
        for (int j = 0; j < COUNT_OF(STEPS); j++) {
            Point beside = {point.column + STEPS[j].column, point.row + STEPS[j].row};
            if (lattice_has_point(lattice, beside) &&
                same_range(cover->wanted[lattice_index(lattice, beside)], cover->wanted[i]))
                cover->is_lone[i] = false;
        }
    }
}

// Whether a rectangle of this range may take in the points from `first` to `last_column`.
static bool may_cover(const Cover *cover, Point first, int last_column, Range range) {
    if (!lattice_has_point(cover->lattice, (Point){last_column, first.row}))
        return false;
    for (; first.column <= last_column; first.column++) {
        int i = lattice_index(cover->lattice, first);
        if (!cover->is_lone[i] && !same_range(cover->wanted[i], range))
            return false;
    }
    return true;
}

static void add_rectangles(Cover *cover, const Range *ranges) {
    const Lattice *lattice = cover->lattice;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point first = lattice_point(lattice, i), last = first;
        int handle = handle_at(lattice, first).handle;
        if (cover->is_done[i] || cover->is_lone[i] || same_range(cover->written[handle], ranges[handle]))
            continue;
        while (may_cover(cover, (Point){last.column + 1, first.row}, last.column + 1, cover->wanted[i]))
            last.column++;
        while (may_cover(cover, (Point){first.column, last.row + 1}, last.column, cover->wanted[i]))
            last.row++;
        add_line(cover, first, last, cover->wanted[i]);
    }
}

void write_ranges(Text *out, const Level *level, Range usual) {
    const Lattice *lattice = &level->lattice;
    int count = lattice_count(lattice);
    Cover cover = {lattice, NEW(Range, count), NEW(bool, count), NEW(bool, count), NEW(Range, count), {0}};
    for (int i = 0; i < count; i++)
        cover.written[i] = level->range;
    find_wanted(&cover, level->ranges);
    add_rectangles(&cover, level->ranges);
    for (int i = 0; i < count; i++)
        if (handle_exists(lattice, i) && !same_range(cover.written[i], level->ranges[i]))
            add_line(&cover, lattice_point(lattice, i), lattice_point(lattice, i), level->ranges[i]);

    if (!same_range(level->range, usual)) {
        write_range(out, level->range);
        text_print(out, "\n");
    }
    if (cover.lines.length)
        text_print(out, "handles:\n%s", cover.lines.bytes);
    free(cover.wanted);
    free(cover.is_lone);
    free(cover.is_done);
    free(cover.written);
    text_free(&cover.lines);
}
