#include "edit/things.h"

#include <string.h>

#include "base/memory.h"
#include "base/translatable.h"
#include "edit/parts.h"
#include "level/level_fields.h"

#define LEAST_ISLAND 0.01 // square metres within an outline

Thing thing_of_level(const Fields *group) {
    int index = 0;
    while (LEVEL_GROUPS[index].fields != group)
        index++;
    return (Thing){THING_LEVEL, index};
}

Thing thing_of_second_curve(const Fields *group) {
    return (Thing){THING_LEVEL, thing_of_level(group).index + LEVEL_GROUP_COUNT};
}

static int count_of(const Level *level, int type) {
    if (type == THING_NONE)
        return 0;
    return type == THING_LEVEL ? 2 * LEVEL_GROUP_COUNT : things_count(level, (ThingType)type);
}

bool thing_exists(const Level *level, Thing thing) {
    return thing.index < count_of(level, thing.type);
}

bool thing_next(const Level *level, Thing *thing) {
    thing->index++;
    while (!thing_exists(level, *thing)) {
        if (thing->type == THING_LEVEL)
            return false;
        *thing = (Thing){thing->type + 1, 0};
    }
    return true;
}

// A thing has one curve at most, so each group is two things, cut before its second list of places.
static Fields fields_of_level(int index) {
    Fields all = *LEVEL_GROUPS[index % LEVEL_GROUP_COUNT].fields;
    int cut = 0;
    for (int lists = 0; cut < all.count; cut++)
        if (all.items[cut].type == FIELD_PLACES && ++lists == 2)
            break;
    return index < LEVEL_GROUP_COUNT ? (Fields){all.items, cut} : (Fields){all.items + cut, all.count - cut};
}

Fields thing_fields(Thing thing) {
    return thing.type == THING_LEVEL ? fields_of_level(thing.index) : THING_TYPES[thing.type].fields;
}

void *thing_struct(const Level *level, Thing thing) {
    return thing.type == THING_LEVEL ? (Level *)level : things_at(level, (ThingType)thing.type, thing.index);
}

const Field *thing_field(Thing thing, const char *key) {
    Fields fields = thing_fields(thing);
    for (int i = 0; i < fields.count; i++)
        if (strcmp(fields.items[i].key, key) == 0)
            return &fields.items[i];
    return NULL;
}

const Field *thing_field_of_type(Thing thing, FieldType type) {
    Fields fields = thing_fields(thing);
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].type == type)
            return &fields.items[i];
    return NULL;
}

bool thing_flag(const Level *level, Thing thing, const char *key) {
    const Field *field = thing_field(thing, key);
    return field && *(const bool *)field_member(field, thing_struct(level, thing));
}

// NULL if its type has no name.
static char *name_of(const Level *level, Thing thing) {
    const Field *field = thing_field_of_type(thing, FIELD_NAME);
    return field ? field_member(field, thing_struct(level, thing)) : NULL;
}

static void take_last_name(Level *level, Thing thing) {
    const Field *field = thing_field_of_type(thing, FIELD_NAME);
    if (!field || !field_is_required(field, thing_struct(level, thing)))
        return;
    for (Thing other = NO_THING; thing_next(level, &other);) {
        const char *name = name_of(level, other);
        if (name && *name && other.type != thing.type)
            utf8_copy(name_of(level, thing), DOOR_NAME_SIZE, name);
    }
}

Thing thing_add(Level *level, ThingType type, Vec2 place) {
    Thing thing = {type, things_count(level, type)};
    if (!lattice_covers(&level->lattice, place) || !things_add(level, type))
        return NO_THING;
    for (Part part = part_whole(thing); part_next_place(level, &part);)
        part_put(level, part, place);
    take_last_name(level, thing);
    return thing;
}

static bool is_last_needed(const Level *level, Thing thing) {
    return THING_TYPES[thing.type].example && count_of(level, thing.type) == 1;
}

static void clear_places(Level *level, Thing thing) {
    const Field *field = thing_field_of_type(thing, FIELD_PLACES);
    if (field)
        ((Places *)field_member(field, level))->count = 0;
    level_apply_outline(level);
}

// Goals name a ball by the number of its tee.
static void renumber_balls(Level *level, int gone) {
    for (Thing thing = NO_THING; thing_next(level, &thing);) {
        const Field *field = thing_field(thing, "ball");
        int *ball = field ? field_member(field, thing_struct(level, thing)) : NULL;
        if (ball && *ball >= gone)
            *ball = *ball == gone ? 0 : *ball - 1;
    }
}

bool thing_delete(Level *level, Thing thing) {
    if (thing.type == THING_LEVEL) {
        clear_places(level, thing);
        return true;
    }
    if (thing.type == THING_NONE || !thing_exists(level, thing) || is_last_needed(level, thing))
        return false;
    things_remove(level, (ThingType)thing.type, thing.index);
    if (thing.type == THING_TEE)
        renumber_balls(level, thing.index + 1);
    return true;
}

static size_t size_of(const Field *field) {
    static const size_t SIZES[] = {
        [FIELD_KIND] = sizeof(int),      [FIELD_PLACE] = sizeof(Vec2),      [FIELD_VECTOR] = sizeof(Vec2),
        [FIELD_PLACES] = sizeof(Places), [FIELD_POINT] = sizeof(Point),     [FIELD_NUMBER] = sizeof(double),
        [FIELD_WHOLE] = sizeof(int),     [FIELD_FLAG] = sizeof(bool),       [FIELD_WORDS] = sizeof(char *),
        [FIELD_NAME] = DOOR_NAME_SIZE,   [FIELD_COLOUR] = sizeof(unsigned), [FIELD_SHAPE] = sizeof(void *)};
    return SIZES[field->type];
}

static void copy_field(const Field *field, void *owner, const void *source) {
    Fields alone = {field, 1};
    fields_free(alone, owner);
    memcpy(field_member(field, owner), field_member(field, source), size_of(field));
    fields_detach(alone, owner);
    if (field->given_offset)
        *field_given(field, owner) = *field_given(field, source);
}

static void rename_all(Level *level, const char *from, const char *to) {
    for (Thing thing = NO_THING; thing_next(level, &thing);) {
        char *name = name_of(level, thing);
        if (name && door_names_match(name, from))
            utf8_copy(name, DOOR_NAME_SIZE, to);
    }
}

void thing_set_field(Level *level, Thing thing, const Field *field, const void *source) {
    void *owner = thing_struct(level, thing);
    char old_name[DOOR_NAME_SIZE] = "";
    if (field->type == FIELD_NAME)
        utf8_copy(old_name, sizeof old_name, field_member(field, owner));
    copy_field(field, owner, source);
    if (*old_name && !things_are_sound(level, NULL))
        rename_all(level, old_name, field_member(field, source));
}

static bool is_off_ground(const Level *level, Part part) {
    return part.field->on_ground && !lattice_covers(&level->lattice, part_place(level, part));
}

static bool has_place_off_ground(const Level *level, Thing thing) {
    for (Part part = part_whole(thing); part_next_place(level, &part);)
        if (is_off_ground(level, part))
            return true;
    return false;
}

static const char *fault_of(const Level *level, Thing thing, const char **key) {
    const ThingTypeRow *row = &THING_TYPES[thing.type];
    return row->fault ? row->fault(level, thing_struct(level, thing), key) : NULL;
}

static bool outline_is_sound(const Level *level) {
    return level->outline.count == 0 || polygon_area(&level->lattice.outline) >= LEAST_ISLAND;
}

bool things_are_sound(const Level *level, Text *why) {
    for (Thing thing = NO_THING; thing_next(level, &thing) && thing.type != THING_LEVEL;) {
        const char *key = "at";
        const char *fault =
            has_place_off_ground(level, thing) ? ERROR_WORDS("is not on the ground") : fault_of(level, thing, &key);
        if (fault && why)
            text_print(why, "%s: '%s' %s", THING_TYPES[thing.type].noun, key, fault);
        if (fault)
            return false;
    }
    if (why && !outline_is_sound(level))
        text_print(why, ERROR_WORDS("the outline holds no ground"));
    return outline_is_sound(level);
}

// Among places a quarter of a tile apart, those with room around them first. False if there is no ground at all.
static bool find_nearest_ground(const Lattice *lattice, Vec2 from, Vec2 *nearest) {
    enum { STEPS = 4 };
    double step = lattice->tile_size / STEPS;
    double least = INFINITY;
    for (int z = 0; z < STEPS * lattice->deep; z++) {
        for (int x = 0; x < STEPS * lattice->wide; x++) {
            Vec2 place = place_snapped((Vec2){(x + 0.5) * step, (z + 0.5) * step}, FINEST_GRID);
            double distance = vec2_distance(from, place);
            if (!lattice_has_room(lattice, place, 2 * CUP_RADIUS))
                distance += MAX_PLACE;
            if (distance < least && lattice_covers(lattice, place)) {
                least = distance;
                *nearest = place;
            }
        }
    }
    return least < INFINITY;
}

static void move_onto_ground(Level *level, Thing thing) {
    Vec2 place = {0, 0};
    for (Part part = part_whole(thing); part_next_place(level, &part);)
        if (is_off_ground(level, part) && find_nearest_ground(&level->lattice, part_place(level, part), &place))
            part_put(level, part, place);
}

// False if the field to blame is one that the thing cannot do without.
static bool mend_fault(Level *level, Thing thing, const char *key) {
    const Field *field = thing_field(thing, key);
    void *owner = thing_struct(level, thing);
    if (field->example || field->type == FIELD_PLACES || !field_is_set(field, owner))
        return false;
    void *usual = memory_new(1, THING_TYPES[thing.type].size);
    fields_start(thing_fields(thing), usual);
    copy_field(field, owner, usual);
    fields_free(thing_fields(thing), usual);
    free(usual);
    return true;
}

static bool mend(Level *level, Thing thing) {
    if (THING_TYPES[thing.type].example)
        move_onto_ground(level, thing);
    const char *key;
    while (fault_of(level, thing, &key))
        if (!mend_fault(level, thing, key))
            return false;
    return !has_place_off_ground(level, thing);
}

int things_settle(Level *level) {
    Vec2 anywhere;
    if (level->outline.count > 0 &&
        (!outline_is_sound(level) || !find_nearest_ground(&level->lattice, (Vec2){0, 0}, &anywhere)))
        clear_places(level, thing_of_level(&EDGE_FIELDS));
    int deleted = 0;
    int before;
    do { // a switch comes before the wall whose going it follows
        before = deleted;
        for (Thing thing = NO_THING; thing_next(level, &thing) && thing.type != THING_LEVEL;) {
            if (!mend(level, thing) && thing_delete(level, thing)) {
                thing.index--;
                deleted++;
            }
        }
    } while (deleted > before);
    return deleted;
}
