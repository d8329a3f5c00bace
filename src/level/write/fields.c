#include "level/write/fields.h"

#include "level/write.h"
#include "yaml/number.h"

static void write_pair(Text *out, Vec2 pair) {
    text_print(out, "[%s, %s]", number_shortest(pair.x).text, number_shortest(pair.z).text);
}

static void write_places(Text *out, Places places) {
    text_print(out, "[");
    for (int i = 0; i < places.count; i++) {
        text_print(out, "%s", i > 0 ? ", " : "");
        write_pair(out, places.items[i]);
    }
    text_print(out, "]");
}

void write_body(Text *out, int indent, const Shape *shape) {
    if (*shape->name) {
        text_print(out, "%*sname: ", indent, "");
        write_sentence(out, shape->name);
        text_print(out, "\n");
    }
    if (shape->has_colour)
        text_print(out, "%*scolour: \"#%06x\"\n", indent, "", shape->colour);
    if (shape->threshold != DEFAULT_THRESHOLD)
        text_print(out, "%*sthreshold: %s\n", indent, "", number_shortest(shape->threshold).text);
    text_print(out, "%*sballs:%s\n", indent, "", shape->count ? "" : " []");
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        text_print(out, "%*s  - {at: [%s, %s, %s], radius: %s", indent, "", number_shortest(ball->at.x).text,
                   number_shortest(ball->at.y).text, number_shortest(ball->at.z).text,
                   number_shortest(ball->radius).text);
        if (ball->weight != 1)
            text_print(out, ", weight: %s", number_shortest(ball->weight).text);
        text_print(out, "}\n");
    }
}

void write_field(Text *out, const Field *field, const void *owner, int indent) {
    const void *member = field_member(field, owner);
    switch (field->type) {
    case FIELD_KIND:
        text_print(out, "%s", kind_at(field->kinds, *(const int *)member)->name);
        break;
    case FIELD_PLACE:
    case FIELD_VECTOR:
        write_pair(out, *(const Vec2 *)member);
        break;
    case FIELD_PLACES:
        write_places(out, *(const Places *)member);
        break;
    case FIELD_POINT:
        text_print(out, "[%d, %d]", ((const Point *)member)->column, ((const Point *)member)->row);
        break;
    case FIELD_NUMBER:
        write_number(out, *(const double *)member);
        break;
    case FIELD_WHOLE:
        text_print(out, "%d", *(const int *)member);
        break;
    case FIELD_FLAG:
        text_print(out, "%s", *(const bool *)member ? "true" : "false");
        break;
    case FIELD_WORDS:
        write_sentence(out, *(char *const *)member);
        break;
    case FIELD_NAME:
        write_text(out, member);
        break;
    case FIELD_COLOUR:
        text_print(out, "\"#%06x\"", *(const unsigned *)member);
        break;
    case FIELD_SHAPE:
        text_print(out, "\n");
        write_body(out, indent, *(Shape *const *)member);
        break;
    }
}

// The first that is set comes after `before`, and each other after `between`. Returns the last, or NULL.
static const Field *write_all(Text *out, Fields fields, const void *owner, const char *before, const char *between) {
    enum { SHAPE_INDENT = 6 };
    const Field *last = NULL;
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        if (!field_is_set(field, owner))
            continue;
        text_print(out, "%s%s:%s", last ? between : before, field->key, field->type == FIELD_SHAPE ? "" : " ");
        write_field(out, field, owner, SHAPE_INDENT);
        last = field;
    }
    return last;
}

void write_field_lines(Text *out, Fields fields, const void *owner) {
    if (write_all(out, fields, owner, "", "\n"))
        text_print(out, "\n");
}

void write_field_map(Text *out, const char *before, Fields fields, const void *owner) {
    Text inside = {0};
    if (write_all(&inside, fields, owner, "", ", "))
        text_print(out, "%s{%s}\n", before, text_string(&inside));
    text_free(&inside);
}

void write_field_entry(Text *out, Fields fields, const void *owner) {
    const Field *last = &fields.items[fields.count - 1]; // a shape is the last field, and ends its own lines
    if (last->type == FIELD_SHAPE && field_is_set(last, owner))
        write_all(out, fields, owner, "  - ", "\n    ");
    else
        write_field_map(out, "  - ", fields, owner);
}
