#include "level/field.h"

#include "base/memory.h"

#include <assert.h>

static_assert(sizeof(BlobKind) == sizeof(int), "a FIELD_KIND is read and written as an int");

static bool is_usual(const Field *field, const void *member) {
    switch (field->type) {
    case FIELD_PLACE:
    case FIELD_POINT:
    case FIELD_COLOUR:
        return true; // these are required, or have a flag
    case FIELD_VECTOR:
        return ((const Vec2 *)member)->x == 0 && ((const Vec2 *)member)->z == 0;
    case FIELD_PLACES:
        return ((const Places *)member)->count == 0;
    case FIELD_NUMBER:
        return *(const double *)member == field->usual;
    case FIELD_KIND:
    case FIELD_WHOLE:
        return *(const int *)member == (int)field->usual;
    case FIELD_FLAG:
        return !*(const bool *)member;
    case FIELD_WORDS:
        return !**(char *const *)member;
    case FIELD_NAME:
        return !*(const char *)member;
    case FIELD_SHAPE:
        return !*(Shape *const *)member;
    }
    return true;
}

bool field_is_set(const Field *field, const void *owner) {
    if (field->only_for && !field_applies(field, owner))
        return false;
    if (field->given_offset)
        return *field_given(field, owner);
    return field->always_written || field_is_required(field, owner) || !is_usual(field, field_member(field, owner));
}

void fields_start(Fields fields, void *owner) {
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        void *member = field_member(field, owner);
        if (field->type == FIELD_NUMBER)
            *(double *)member = field->usual;
        else if (field->type == FIELD_WHOLE || field->type == FIELD_KIND)
            *(int *)member = (int)field->usual;
        else if (field->type == FIELD_WORDS)
            *(char **)member = string_copy("");
    }
}

void fields_detach(Fields fields, void *owner) {
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        void *member = field_member(field, owner);
        if (field->type == FIELD_PLACES)
            *(Places *)member = places_copy(*(Places *)member);
        else if (field->type == FIELD_WORDS)
            *(char **)member = string_copy(*(char **)member);
        else if (field->type == FIELD_SHAPE && *(Shape **)member)
            *(Shape **)member = memory_copy(*(Shape **)member, 1, sizeof(Shape));
    }
}

void fields_free(Fields fields, void *owner) {
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        void *member = field_member(field, owner);
        if (field->type == FIELD_PLACES)
            free(((Places *)member)->items);
        else if (field->type == FIELD_WORDS)
            free(*(char **)member);
        else if (field->type == FIELD_SHAPE)
            free(*(Shape **)member);
    }
}

int fields_format(Fields fields, const void *owner) {
    int format = 1;
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const void *member = field_member(field, owner);
        if (!field_is_set(field, owner))
            continue;
        if (field->since_format_2 || (field->type == FIELD_SHAPE && (*(Shape *const *)member)->has_colour))
            format = int_max(format, 2);
        if (field->type == FIELD_KIND)
            format = int_max(format, kind_at(field->kinds, *(const int *)member)->format);
    }
    return format;
}
