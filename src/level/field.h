// Describes the members of a struct as keys of a file. One description drives the reader, the writer, the JSON Schema
// and the editor's inspector.
#pragma once

#include "level/things.h"

// Beside each, the type of its member.
typedef enum FieldType {
    FIELD_KIND,   // an enum, which indexes `kinds`
    FIELD_PLACE,  // Vec2, on the map
    FIELD_VECTOR, // Vec2, a velocity or a direction; zero unless given
    FIELD_PLACES, // Places, of which a given list has from `low` to `high`
    FIELD_POINT,  // Point, on the lattice
    FIELD_NUMBER, // double
    FIELD_WHOLE,  // int
    FIELD_FLAG,   // bool
    FIELD_WORDS,  // char *, owned and never NULL
    FIELD_NAME,   // char[DOOR_NAME_SIZE]
    FIELD_COLOUR, // unsigned
    FIELD_SHAPE,  // Shape *, owned, or NULL
} FieldType;

typedef struct Field {
    const char *key;
    const char *label; // in English: pass it through tr
    FieldType type;
    size_t offset;
    size_t given_offset; // of a bool that says whether it has a value; 0 if it always has one
    const char *help;    // for the schema, and if marked TRANSLATABLE for the editor's tip

    double low, high;
    double usual; // if a file leaves it out; if it is required or has no value, what the editor starts from
    double step;  // of the editor's control
    const KindTable *kinds;

    const char *example; // only a required field has one, for the message that asks for it
    bool on_ground;      // a place that must be over a tile, and inside the outline
    bool always_written;
    bool since_format_2;

    // NULL if it always applies. Where it does not, it is neither required nor shown, and with `only_for` it is
    // refused.
    bool (*applies)(const void *owner);
    const char *only_for; // "a pond"
} Field;

typedef struct Fields {
    const Field *items;
    int count;
} Fields;

// The member of the struct at `owner`. Like strchr, it keeps no const: the caller must.
static inline void *field_member(const Field *field, const void *owner) {
    return (char *)owner + field->offset;
}

// The flag that says whether it has a value, or NULL if it always has one.
static inline bool *field_given(const Field *field, const void *owner) {
    return field->given_offset ? (bool *)((char *)owner + field->given_offset) : NULL;
}

static inline bool field_applies(const Field *field, const void *owner) {
    return !field->applies || field->applies(owner);
}

static inline bool field_is_required(const Field *field, const void *owner) {
    return field->example && field_applies(field, owner);
}

// Whether a file must spell it out: it is required, or differs from what leaving it out would mean.
bool field_is_set(const Field *field, const void *owner);

// Gives a zeroed struct its usual values.
void fields_start(Fields fields, void *owner);
// After a plain copy of the struct: gives it copies of its own of all that it points to.
void fields_detach(Fields fields, void *owner);
void fields_free(Fields fields, void *owner);
// The oldest format of level that can hold these values.
int fields_format(Fields fields, const void *owner);
