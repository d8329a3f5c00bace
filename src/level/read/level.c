// A whole level.
#include "base/memory.h"
#include "level/level_fields.h"
#include "level/read.h"
#include "level/read/fields.h"
#include "level/read/ground.h"
#include "level/thing_types.h"

static void check_keys(Value map) {
    Text keys = {0};
    text_print(&keys, "format degree tile_size tiles heights range handles solution");
    for (const FieldGroup *group = LEVEL_GROUPS; group < LEVEL_GROUPS + LEVEL_GROUP_COUNT; group++) {
        if (group->key)
            text_print(&keys, " %s", group->key);
        else
            fields_list_keys(*group->fields, &keys);
    }
    for (const ThingTypeRow *row = THING_TYPES; row < THING_TYPES + THING_TYPE_COUNT; row++) {
        if (row->example)
            text_print(&keys, " %s", row->noun);
        text_print(&keys, " %s", row->key);
    }
    value_keys(map, text_string(&keys));
    text_free(&keys);
}

static void check_is_level(Value map) {
    value_format(map, LEVEL_FORMAT);
    if (value_is_shape(map) && !value_at(map, "tiles").node)
        value_fail(map, "this is a blob, not a level; open it with 'terraputt edit', or give a file that has 'tiles'");
    if (value_at(map, "moves").node && !value_at(map, "tiles").node)
        value_fail(map, "this is a file of moves, not a level; give it after --moves, with a file that has 'tiles'");
    check_keys(map);
}

static void read_group(Value map, const FieldGroup *group, Level *level) {
    if (group->key) {
        Text keys = {0};
        fields_list_keys(*group->fields, &keys);
        map = value_at(map, group->key);
        value_keys(map, text_string(&keys));
        text_free(&keys);
    }
    read_fields(map, *group->fields, level, "level", &level->lattice);
}

static void apply_outline(Value map, Level *level) {
    level_apply_outline(level);
    if (level->outline.count > 0 && polygon_area(&level->lattice.outline) < 0.01)
        value_fail(value_at(map, "outline"), "this outline holds no ground; spread its places round the island");
}

Level value_level(Value map) {
    check_is_level(map);
    Level level = level_make(read_lattice(map));
    level.has_rush = value_given(value_at(map, "rush"));
    for (int i = 0; i < LEVEL_GROUP_COUNT; i++)
        read_group(map, &LEVEL_GROUPS[i], &level);
    apply_outline(map, &level);
    read_ranges(map, &level);
    read_things(map, &level);
    level.has_solution = value_given(value_at(map, "solution"));
    level.solution = value_moves(value_at(map, "solution"));
    return level;
}

static bool read_whole(Value root, Level *level, Text *warnings, Error *error) {
    *level = value_level(root);
    free(level->comment);
    level->comment = tree_comment(root);
    if (warnings && tree_ok(root))
        text_print(warnings, "%s", tree_warnings(root));
    if (tree_close(root, error))
        return true;
    level_free(level);
    return false;
}

bool level_load(const char *path, Level *level, Text *warnings, Error *error) {
    return read_whole(tree_load(path), level, warnings, error);
}

bool level_parse(const char *name, const char *bytes, size_t size, Level *level, Text *warnings, Error *error) {
    return read_whole(tree_parse(name, bytes, size), level, warnings, error);
}
