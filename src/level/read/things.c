// A level's lists of things, and the faults and doubts that come of how they stand together.
#include "ground/edges.h"
#include "level/read/fields.h"
#include "level/thing_types.h"
#include "yaml/node.h"

// Where a file has a type's things: a list, or a single one under its noun.
typedef struct Entries {
    Value value;
    bool is_single;
    int count;
} Entries;

static Entries find_entries(Value map, const ThingTypeRow *row) {
    Value list = value_at(map, row->key);
    if (row->example && value_given(list) && value_given(value_at(map, row->noun)))
        value_fail(list, "'%s' and '%s' are both given; keep only one of them", row->noun, row->key);
    int count = value_count(list, row->most);
    if (row->example && count == 0)
        return (Entries){value_need(map, row->noun, row->example), true, 1};
    return (Entries){list, false, count};
}

static Value entry_at(Entries entries, int index) {
    return entries.is_single ? entries.value : value_entry(entries.value, index);
}

static void read_list(Entries entries, ThingType type, Level *level) {
    const ThingTypeRow *row = &THING_TYPES[type];
    Text keys = {0};
    fields_list_keys(row->fields, &keys);
    for (int i = 0; i < entries.count; i++) {
        Value entry = entry_at(entries, i);
        void *thing = i < things_count(level, type) ? things_at(level, type, i) : things_add(level, type);
        if (row->is_bare) {
            read_field(entry, row->fields.items, thing, row->noun, &level->lattice);
        } else {
            value_keys(entry, text_string(&keys));
            read_fields(entry, row->fields, thing, row->noun, &level->lattice);
        }
    }
    text_free(&keys);
}

static void check_list(Entries entries, ThingType type, const Level *level) {
    const ThingTypeRow *row = &THING_TYPES[type];
    for (int i = 0; i < entries.count && row->fault && tree_ok(entries.value); i++) {
        const char *key = "";
        const char *fault = row->fault(level, things_at(level, type, i), &key);
        Value value = value_at(entry_at(entries, i), key);
        if (fault && value_given(value) && value.node->kind == NODE_TEXT)
            value_fail(value, "'%s: %s' %s", key, excerpt_of(value.node->text).text, fault);
        else if (fault)
            value_fail(value.node ? value : entry_at(entries, i), "'%s' %s", key, fault);
    }
}

static bool touches_any(const Segments *walls, Vec2 place) {
    for (int i = 0; i < walls->count; i++) {
        const Segment *wall = &walls->items[i];
        if (vec2_distance(place, vec2_nearest_on_segment(place, wall->from, wall->to)) <
            BALL_RADIUS + WALL_HALF_WIDTH - 1e-9)
            return true;
    }
    return false;
}

static bool has_cup_for(const Level *level, int ball) {
    for (int i = 0; i < level->cup_count; i++)
        if (goal_serves(level->cups[i].ball, ball))
            return true;
    return false;
}

static void warn_of_tees(Entries tees, const Level *level) {
    Segments walls = level->rails ? island_edges(&level->lattice) : (Segments){0};
    for (int i = 0; i < level->wall_count; i++)
        if (!wall_slides(&level->walls[i]))
            wall_add_segments(&level->walls[i], &walls);
    for (int i = 0; i < tees.count; i++) {
        Vec2 at = level->tees[i].at;
        if (touches_any(&walls, at))
            value_warn(entry_at(tees, i), "the tee at [%g, %g] is in a wall or a rail, so the ball is put beside it",
                       at.x, at.z);
        if (!has_cup_for(level, i))
            value_warn(entry_at(tees, i), "no cup takes ball %d, so the hole cannot be won", i + 1);
    }
    segments_free(&walls);
}

void read_things(Value map, Level *level) {
    Entries entries[THING_TYPE_COUNT];
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++) {
        entries[type] = find_entries(map, &THING_TYPES[type]);
        read_list(entries[type], type, level);
    }
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++)
        check_list(entries[type], type, level);
    if (tree_ok(map))
        warn_of_tees(entries[THING_TEE], level);
}
