// The types of field that hold one value.
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "level/write.h"
#include "save/field.h"

static void read_flag(Value value, const SavedField *field, void *place) {
    (void)field;
    *(bool *)place = value_flag(value, false);
}

static void write_flag(const SavedField *field, const void *place, Text *out) {
    (void)field;
    text_print(out, " %s", *(const bool *)place ? "true" : "false");
}

static void read_int(Value value, const SavedField *field, void *place) {
    *(int *)place = (int)value_int(value, (int64_t)field->low, (int64_t)field->high, 0);
}

// Numbers are held to their limits, so that whatever is written can be read.
static void write_int(const SavedField *field, const void *place, Text *out) {
    text_print(out, " %d", (int)clamp(*(const int *)place, field->low, field->high));
}

static void read_real(Value value, const SavedField *field, void *place) {
    *(double *)place = value_real(value, field->low, field->high, 0);
}

static void write_real(const SavedField *field, const void *place, Text *out) {
    text_print(out, " ");
    write_number(out, clamp(*(const double *)place, field->low, field->high));
}

static void read_hex(Value value, const SavedField *field, void *place) {
    (void)field;
    *(uint64_t *)place = value_hex(value, 0);
}

static void write_hex(const SavedField *field, const void *place, Text *out) {
    (void)field;
    text_print(out, " \"%016" PRIx64 "\"", *(const uint64_t *)place);
}

static void read_chars(Value value, const SavedField *field, void *place) {
    utf8_copy(place, field->size, value_text(value, ""));
}

static void write_chars(const SavedField *field, const void *place, Text *out) {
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

static void read_string(Value value, const SavedField *field, void *place) {
    (void)field;
    release_string(place);
    *(char **)place = string_copy(value_text(value, ""));
}

static void write_string(const SavedField *field, const void *place, Text *out) {
    const char *string = *(char *const *)place;
    if (string)
        write_chars(field, string, out);
}

static void read_choice(Value value, const SavedField *field, void *place) {
    *(int *)place = value_choice(value, field->names, field->name_count, 0);
}

static void write_choice(const SavedField *field, const void *place, Text *out) {
    int choice = *(const int *)place;
    if (choice >= 0 && choice < field->name_count)
        text_print(out, " %s", field->names[choice]);
}

static void read_set(Value list, const SavedField *field, void *place) {
    for (int i = 0, count = value_count(list, field->name_count); i < count; i++)
        *(unsigned *)place |= 1U << value_choice(value_entry(list, i), field->names, field->name_count, 0);
}

static void write_set(const SavedField *field, const void *place, Text *out) {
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

const SavedType SAVED_FLAG = {read_flag, write_flag, NULL};
const SavedType SAVED_INT = {read_int, write_int, NULL};
const SavedType SAVED_REAL = {read_real, write_real, NULL};
const SavedType SAVED_HEX = {read_hex, write_hex, NULL};
const SavedType SAVED_TEXT = {read_chars, write_chars, NULL};
const SavedType SAVED_STRING = {read_string, write_string, release_string};
const SavedType SAVED_CHOICE = {read_choice, write_choice, NULL};
const SavedType SAVED_SET = {read_set, write_set, NULL};
