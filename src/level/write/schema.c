// The JSON Schema of a level, from the descriptions of its fields.
#include "level/level_fields.h"
#include "level/thing_types.h"
#include "level/write.h"
#include "yaml/number.h"

// The keys and parts that no field describes, which the build compiles in from assets/schema.
static const char GROUND_KEYS[] = {
#include "schema_ground.inc"
};
static const char DEFINITIONS[] = {
#include "schema_definitions.inc"
};

static void write_reference(Text *out, const char *name) {
    text_print(out, "\"$ref\": \"#/$defs/%s\"", name);
}

static void write_kinds(Text *out, const KindTable *kinds) {
    text_print(out, "\"enum\": [");
    for (int i = 0; i < kinds->count; i++)
        text_print(out, "%s\"%s\"", i > 0 ? ", " : "", kind_at(kinds, i)->name);
    text_print(out, "]");
}

static void write_bounds(Text *out, const char *type, const Field *field) {
    text_print(out, "\"type\": \"%s\", \"minimum\": %s, \"maximum\": %s", type, number_shortest(field->low).text,
               number_shortest(field->high).text);
    if (!field->example && !field->given_offset)
        text_print(out, ", \"default\": %s", number_shortest(field->usual).text);
}

static void write_type(Text *out, const Field *field) {
    switch (field->type) {
    case FIELD_KIND:
        write_kinds(out, field->kinds);
        break;
    case FIELD_PLACE:
    case FIELD_VECTOR:
        write_reference(out, "place");
        break;
    case FIELD_PLACES:
        text_print(out, "\"type\": \"array\", \"minItems\": %g, \"maxItems\": %g, \"items\": {", field->low,
                   field->high);
        write_reference(out, "place");
        text_print(out, "}");
        break;
    case FIELD_POINT:
        write_reference(out, "point");
        break;
    case FIELD_NUMBER:
        write_bounds(out, "number", field);
        break;
    case FIELD_WHOLE:
        write_bounds(out, "integer", field);
        break;
    case FIELD_FLAG:
        text_print(out, "\"type\": \"boolean\"");
        break;
    case FIELD_WORDS:
    case FIELD_NAME:
        text_print(out, "\"type\": [\"string\", \"number\"]");
        break;
    case FIELD_COLOUR:
        write_reference(out, "colour");
        break;
    case FIELD_SHAPE:
        write_reference(out, "blob");
        break;
    }
}

static void write_description(Text *out, const char *help) {
    if (help) {
        text_print(out, ", \"description\": ");
        text_quote(out, help);
    }
}

static void write_properties(Text *out, Fields fields, int indent) {
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        text_print(out, "%s%*s\"%s\": {", field > fields.items ? ",\n" : "", indent, "", field->key);
        write_type(out, field);
        write_description(out, field->help);
        text_print(out, "}");
    }
}

// A key that is required only in some cases is left to `terraputt check`.
static void write_object(Text *out, const char *name, Fields fields) {
    text_print(out, "    \"%s\": {\"type\": \"object\", \"additionalProperties\": false, \"required\": [", name);
    const char *gap = "";
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        if (field->example && !field->applies) {
            text_print(out, "%s\"%s\"", gap, field->key);
            gap = ", ";
        }
    }
    text_print(out, "], \"properties\": {\n");
    write_properties(out, fields, 6);
    text_print(out, "\n    }},\n");
}

static void write_list(Text *out, const ThingTypeRow *row) {
    if (row->example)
        text_print(out, "    \"%s\": {\"$ref\": \"#/$defs/one_%s\"},\n", row->noun, row->noun);
    text_print(out, "    \"%s\": {\"type\": \"array\", \"maxItems\": %d, \"items\": {", row->key, row->most);
    if (row->is_bare)
        write_type(out, row->fields.items);
    else
        text_print(out, "\"$ref\": \"#/$defs/one_%s\"", row->noun);
    text_print(out, "}");
    write_description(out, row->help);
    text_print(out, "},\n");
}

static void write_requirements(Text *out) {
    text_print(out, "  \"allOf\": [\n    {\"required\": [\"tiles\"]}");
    for (const ThingTypeRow *row = THING_TYPES; row < THING_TYPES + THING_TYPE_COUNT; row++)
        if (row->example)
            text_print(out, ",\n    {\"oneOf\": [{\"required\": [\"%s\"]}, {\"required\": [\"%s\"]}]}", row->noun,
                       row->key);
    text_print(out, "\n  ],\n");
}

void level_write_schema(Text *out) {
    text_print(out, "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
                    "  \"title\": \"Terraputt level\",\n"
                    "  \"description\": \"A level, in its tidy spelling. `terraputt schema` writes this file. Whether "
                    "things are over tiles, and whether the solution wins, is for `terraputt check`.\",\n"
                    "  \"type\": \"object\",\n  \"additionalProperties\": false,\n");
    write_requirements(out);
    text_print(out, "  \"properties\": {\n    \"format\": {\"type\": \"integer\", \"minimum\": 1, \"maximum\": %d},\n",
               LEVEL_FORMAT);
    for (const FieldGroup *group = LEVEL_GROUPS; group < LEVEL_GROUPS + LEVEL_GROUP_COUNT; group++) {
        if (group->key) {
            write_object(out, group->key, *group->fields);
        } else {
            write_properties(out, *group->fields, 4);
            text_print(out, ",\n");
        }
    }
    for (const ThingTypeRow *row = THING_TYPES; row < THING_TYPES + THING_TYPE_COUNT; row++)
        write_list(out, row);
    text_print(out, "%s  },\n  \"$defs\": {\n", GROUND_KEYS);
    for (const ThingTypeRow *row = THING_TYPES; row < THING_TYPES + THING_TYPE_COUNT; row++) {
        Text name = {0};
        text_print(&name, "one_%s", row->noun);
        if (!row->is_bare)
            write_object(out, text_string(&name), row->fields);
        text_free(&name);
    }
    text_print(out, "%s  }\n}\n", DEFINITIONS);
}
