// Whole files: levels, blobs and moves.
#include "level/level_fields.h"
#include "level/thing_types.h"
#include "level/write.h"
#include "level/write/fields.h"
#include "level/write/ground.h"
#include "yaml/number.h"

#include <string.h>

void write_moves(Text *out, int indent, const char *key, const Moves *moves) {
    text_print(out, "%*s%s:%s\n", indent, "", key, moves->count ? "" : " []");
    for (int i = 0; i < moves->count; i++)
        text_print(out, "%*s  - {point: [%d, %d], by: %s}\n", indent, "", moves->items[i].point.column,
                   moves->items[i].point.row, number_shortest(moves->items[i].centimetres / 100.0).text);
}

void moves_write(const Moves *moves, Text *out) {
    text_print(out, "format: 1\n");
    write_moves(out, 0, "moves", moves);
}

void shape_write(const Shape *shape, Text *out) {
    text_print(out, "format: %d\n", shape->has_colour ? 2 : 1);
    write_body(out, 0, shape);
}

static void write_things(Text *out, const Level *level, ThingType type) {
    const ThingTypeRow *row = &THING_TYPES[type];
    int count = things_count(level, type);
    if (row->example && count == 1) {
        text_print(out, "%s:", row->noun);
        write_field_map(out, " ", row->fields, things_at(level, type, 0));
        return;
    }
    if (count > 0)
        text_print(out, "%s:\n", row->key);
    for (int i = 0; i < count; i++) {
        if (row->is_bare) {
            text_print(out, "  - ");
            write_field(out, row->fields.items, things_at(level, type, i), 0);
            text_print(out, "\n");
        } else {
            write_field_entry(out, row->fields, things_at(level, type, i));
        }
    }
}

void level_write(const Level *level, Text *out) {
    size_t comment_length = strlen(level->comment);
    text_print(out, "%s%s", level->comment, comment_length && level->comment[comment_length - 1] != '\n' ? "\n" : "");
    text_print(out, "format: %d\n", level_format(level));
    write_field_lines(out, ABOUT_FIELDS, level);
    write_lattice(out, &level->lattice);
    write_ranges(out, level, USUAL_RANGE);
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++) {
        write_things(out, level, type);
        if (type == THING_WALL)
            write_field_lines(out, EDGE_FIELDS, level);
    }
    write_field_map(out, "physics: ", PHYSICS_FIELDS, level);
    write_field_lines(out, TIME_FIELDS, level);
    write_field_map(out, "rush: ", RUSH_FIELDS, level);
    if (level->has_solution)
        write_moves(out, 0, "solution", &level->solution);
}
