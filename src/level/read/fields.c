#include "level/read/fields.h"

#include "base/memory.h"
#include "level/read.h"
#include "level/read/ground.h"

#include <string.h>

static Vec2 read_pair(Value value) {
    double pair[2] = {0};
    value_numbers(value, "[x, z]", MAX_PLACE, 2, pair);
    return (Vec2){pair[0], pair[1]};
}

static void check_on_ground(Value value, Vec2 place, const char *noun, const Lattice *lattice) {
    if (!lattice_has_tile_at(lattice, place))
        value_fail(value, "the %s at [%g, %g] is not over a tile; move it onto one (the map is %g by %g metres)", noun,
                   place.x, place.z, lattice->wide * lattice->tile_size, lattice->deep * lattice->tile_size);
    else if (!lattice_covers(lattice, place))
        value_fail(value, "the %s at [%g, %g] is outside the island's outline; move it inside, or widen 'outline'",
                   noun, place.x, place.z);
}

static Places read_places(Value list, const Field *field) {
    int count = value_count(list, (int)field->high);
    Places places = {NEW(Vec2, count), count};
    for (int i = 0; i < count; i++)
        places.items[i] = read_pair(value_entry(list, i));
    if (count > 0 && count < field->low)
        value_fail(list, "'%s' needs %g places or more; write them as [[2, 2], [6, 2], [6, 6]]", field->key,
                   field->low);
    return places;
}

static void read_name(Value value, char *name) {
    const char *text = value_text(value, "");
    if (strlen(text) >= DOOR_NAME_SIZE)
        value_fail(value, "this name is over the limit of %d bytes; shorten it", DOOR_NAME_SIZE - 1);
    else
        memcpy(name, text, strlen(text) + 1);
}

unsigned read_colour(Value value) {
    const char *text = value_text(value, "#000000");
    const char *digits = *text == '#' ? text + 1 : text;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        value_fail(value, "'%s' takes six hexadecimal digits; write it in quotes, as \"#e04040\"", value.name);
        return 0;
    }
    return (unsigned)strtoul(digits, NULL, 16);
}

static Shape *read_body(Value value) {
    Shape *shape = NEW(Shape, 1);
    value_shape(value, shape);
    double most = 0;
    for (int i = 0; i < shape->count; i++)
        most += greater(shape->balls[i].weight, 0);
    if (most <= shape->threshold)
        value_fail(value, "this shape has no skin, as its field never passes the threshold; add weight to its balls");
    return shape;
}

void read_field(Value value, const Field *field, void *owner, const char *noun, const Lattice *lattice) {
    void *member = field_member(field, owner);
    if (field->type == FIELD_COLOUR && value.node && !value_given(value))
        value_warn(value, "'%s' is empty, as a # starts a comment; write it in quotes, as \"#e04040\"", field->key);
    if (!value_given(value))
        return;
    if (field->given_offset)
        *field_given(field, owner) = true;
    switch (field->type) {
    case FIELD_KIND: {
        KindWords names = kind_names(field->kinds);
        *(int *)member = value_choice(value, names.items, field->kinds->count, 0);
        break;
    }
    case FIELD_PLACE:
    case FIELD_VECTOR:
        *(Vec2 *)member = read_pair(value);
        if (field->on_ground)
            check_on_ground(value, *(Vec2 *)member, noun, lattice);
        break;
    case FIELD_PLACES:
        free(((Places *)member)->items);
        *(Places *)member = read_places(value, field);
        break;
    case FIELD_POINT:
        *(Point *)member = read_point(value);
        check_point(value, *(Point *)member, lattice);
        break;
    case FIELD_NUMBER:
        *(double *)member = value_real(value, field->low, field->high, field->usual);
        break;
    case FIELD_WHOLE:
        *(int *)member = (int)value_int(value, (int)field->low, (int)field->high, (int)field->usual);
        break;
    case FIELD_FLAG:
        *(bool *)member = value_flag(value, false);
        break;
    case FIELD_WORDS:
        free(*(char **)member);
        *(char **)member = string_copy(value_text(value, ""));
        break;
    case FIELD_NAME:
        read_name(value, member);
        break;
    case FIELD_COLOUR:
        *(unsigned *)member = read_colour(value);
        break;
    case FIELD_SHAPE:
        *(Shape **)member = read_body(value);
        break;
    }
}

void fields_list_keys(Fields fields, Text *keys) {
    for (int i = 0; i < fields.count; i++)
        text_print(keys, "%s%s", keys->length > 0 ? " " : "", fields.items[i].key);
}

// Whether a field applies can depend on any other, so that is asked once all are read.
void read_fields(Value map, Fields fields, void *owner, const char *noun, const Lattice *lattice) {
    for (const Field *field = fields.items; field < fields.items + fields.count; field++)
        read_field(value_at(map, field->key), field, owner, noun, lattice);
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        if (field_is_required(field, owner))
            value_need(map, field->key, field->example);
        else if (field->only_for && !field_applies(field, owner) && value_given(value_at(map, field->key)))
            value_fail(value_at(map, field->key), "'%s' is only for %s; take it out", field->key, field->only_for);
    }
}
