// The types of field that hold one value.
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "level/write.h"
#include "save/field.h"

static void read_flag(Value value, const Field *field, void *place) {
    (void)field;
    *(bool *)place = value_flag(value, false);
}

static void write_flag(const Field *field, const void *place, Text *out) {
    (void)field;
    text_print(out, " %s", *(const bool *)place ? "true" : "false");
}

static void read_int(Value value, const Field *field, void *place) {
    *(int *)place = (int)value_int(value, (int64_t)field->low, (int64_t)field->high, 0);
}

// Numbers are held to their limits, so that whatever is written can be read.
static void write_int(const Field *field, const void *place, Text *out) {
    text_print(out, " %d", (int)clamp(*(const int *)place, field->low, field->high));
}

static void read_real(Value value, const Field *field, void *place) {
    *(double *)place = value_real(value, field->low, field->high, 0);
}

static void write_real(const Field *field, const void *place, Text *out) {
    text_print(out, " ");
    write_number(out, clamp(*(const double *)place, field->low, field->high));
}

static void read_hex(Value value, const Field *field, void *place) {
    (void)field;
    *(uint64_t *)place = value_hex(value, 0);
}

static void write_hex(const Field *field, const void *place, Text *out) {
    (void)field;
    text_print(out, " \"%016" PRIx64 "\"", *(const uint64_t *)place);
}

static void read_chars(Value value, const Field *field, void *place) {
    utf8_copy(place, field->size, value_text(value, ""));
}

static void write_chars(const Field *field, const void *place, Text *out) {
    (void)field;
    Text valid = {0};
    text_append_utf8(&valid, place);
    text_print(out, " ");
    write_text(out, text_string(&valid));
    text_free(&valid);
}

static void release_string(void *place) {
    free(*(char **)place);
}

static void read_string(Value value, const Field *field, void *place) {
    (void)field;
    release_string(place);
    *(char **)place = string_copy(value_text(value, ""));
}

static void write_string(const Field *field, const void *place, Text *out) {
    const char *string = *(char *const *)place;
    if (string)
        write_chars(field, string, out);
}

static void read_choice(Value value, const Field *field, void *place) {
    *(int *)place = value_choice(value, field->names, field->name_count, 0);
}

static void write_choice(const Field *field, const void *place, Text *out) {
    int choice = *(const int *)place;
    if (choice >= 0 && choice < field->name_count)
        text_print(out, " %s", field->names[choice]);
}

static void read_set(Value list, const Field *field, void *place) {
    for (int i = 0, count = value_count(list, field->name_count); i < count; i++)
        *(unsigned *)place |= 1U << value_choice(value_entry(list, i), field->names, field->name_count, 0);
}

static void write_set(const Field *field, const void *place, Text *out) {
    const char *separator = "";
    text_print(out, " [");
    for (int i = 0; i < field->name_count; i++) {
        if (*(const unsigned *)place & 1U << i) {
            text_print(out, "%s%s", separator, field->names[i]);
            separator = ", ";
        }
    }
    text_print(out, "]");
}

const FieldType FLAG_FIELD = {read_flag, write_flag, NULL};
const FieldType INT_FIELD = {read_int, write_int, NULL};
const FieldType REAL_FIELD = {read_real, write_real, NULL};
const FieldType HEX_FIELD = {read_hex, write_hex, NULL};
const FieldType TEXT_FIELD = {read_chars, write_chars, NULL};
const FieldType STRING_FIELD = {read_string, write_string, release_string};
const FieldType CHOICE_FIELD = {read_choice, write_choice, NULL};
const FieldType SET_FIELD = {read_set, write_set, NULL};
