#include "edit/clipping.h"

#include <string.h>

#include "base/memory.h"
#include "level/read/fields.h"
#include "level/write/fields.h"

void clipping_write(const Selection *selection, const Level *level, Text *out) {
    int last_type = THING_NONE;
    for (Thing thing = NO_THING; selection_next(selection, level, &thing) && thing.type != THING_LEVEL;) {
        const ThingTypeRow *row = &THING_TYPES[thing.type];
        if (thing.type != last_type)
            text_print(out, "%s:\n", row->key);
        last_type = thing.type;
        if (row->is_bare) {
            text_print(out, "  - ");
            write_field(out, row->fields.items, thing_struct(level, thing), 0);
            text_print(out, "\n");
        } else {
            write_field_entry(out, row->fields, thing_struct(level, thing));
        }
    }
}

static void read_type(Value map, ThingType type, Level *holder) {
    const ThingTypeRow *row = &THING_TYPES[type];
    Value list = value_at(map, row->key);
    Text keys = {0};
    fields_list_keys(row->fields, &keys);
    for (int i = 0, count = value_count(list, row->most); i < count; i++) {
        Value entry = value_entry(list, i);
        void *thing = things_add(holder, type);
        if (row->is_bare) {
            read_field(entry, row->fields.items, thing, row->noun, &holder->lattice);
        } else {
            value_keys(entry, text_string(&keys));
            read_fields(entry, row->fields, thing, row->noun, &holder->lattice);
        }
    }
    text_free(&keys);
}

// Into a level that has nothing else, on the largest ground that there can be.
static bool read_things_alone(const char *text, Level *holder, Error *error) {
    *holder = level_make(lattice_make(MAX_TILES, MAX_TILES, MAX_DEGREE, (double)MAX_PLACE / MAX_TILES));
    things_remove(holder, THING_TEE, 0);
    things_remove(holder, THING_CUP, 0);
    Value map = tree_parse("clipboard", text, strlen(text));
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++)
        read_type(map, type, holder);
    Thing first = NO_THING;
    if (thing_next(holder, &first) && first.type == THING_LEVEL)
        value_fail(map, "it holds no things; copy some in the editor first");
    return tree_close(map, error);
}

static bool stands_on(const Lattice *ground, const Level *holder, Thing thing) {
    for (Part part = part_whole(thing); part_next_place(holder, &part);) {
        Vec2 place = part_place(holder, part);
        if (part.field->on_ground && !lattice_covers(ground, place))
            return false;
        if (part.field->type == FIELD_POINT &&
            !lattice_has_point(ground, *(const Point *)field_member(part.field, thing_struct(holder, thing))))
            return false;
    }
    return true;
}

static void move_all(Level *holder, Vec2 middle, double grid) {
    Selection *all = NEW(Selection, 1);
    selection_add_all(all, holder);
    Places places = selection_places(all, holder);
    selection_put(all, holder, places, 1, place_snapped(vec2_sub(middle, selection_middle(all, holder)), grid));
    free(places.items);
    free(all);
}

bool clipping_paste(const char *text, Level *level, const Vec2 *middle, double grid, Selection *selection,
                    Pasted *pasted, Error *error) {
    Level holder;
    if (!read_things_alone(text, &holder, error)) {
        level_free(&holder);
        return false;
    }
    holder.lattice.tile_size = MAX_DEGREE * lattice_spacing(&level->lattice); // so that points mean the same places
    if (middle)
        move_all(&holder, *middle, grid);
    int old_counts[THING_TYPE_COUNT];
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++)
        old_counts[type] = things_count(level, type);
    int offered = 0;
    for (Thing thing = NO_THING; thing_next(&holder, &thing) && thing.type != THING_LEVEL; offered++)
        if (stands_on(&level->lattice, &holder, thing))
            things_add_copy(level, (ThingType)thing.type, thing_struct(&holder, thing));
    level_free(&holder);
    things_settle(level);

    selection_clear(selection);
    for (Thing thing = NO_THING; thing_next(level, &thing) && thing.type != THING_LEVEL;)
        selection_set(selection, thing, thing.index >= old_counts[thing.type]);
    pasted->added = selection_count(selection, level);
    pasted->left_out = offered - pasted->added;
    return true;
}
