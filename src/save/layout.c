// Reads, writes and frees a struct, and the lists in it, by its table of fields.
#include <string.h>

#include "base/memory.h"
#include "save/field.h"

static void set_defaults(const SavedLayout *layout, void *data) {
    memset(data, 0, layout->size);
    if (layout->set_defaults)
        layout->set_defaults(data);
}

void *saved_create(const SavedLayout *layout) {
    void *data = memory_new(1, layout->size);
    set_defaults(layout, data);
    return data;
}

void saved_clear(const SavedLayout *layout, void *data) {
    for (const SavedField *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        void *place = (char *)data + field->offset;
        if (field->entry)
            for (int i = 0; i < ((SavedList *)place)->count; i++)
                saved_clear(field->entry, saved_list_at(place, field->entry, i));
        if (field->type->release)
            field->type->release(place);
    }
    set_defaults(layout, data);
}

void saved_destroy(const SavedLayout *layout, void *data) {
    saved_clear(layout, data);
    free(data);
}

void *saved_list_at(const SavedList *entries, const SavedLayout *layout, int index) {
    return (char *)entries->items + (size_t)index * layout->size;
}

// Where the entry is, or would be.
static int index_of(const SavedList *entries, const SavedLayout *layout, const void *like) {
    int low = 0;
    int high = entries->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (layout->compare(saved_list_at(entries, layout, middle), like) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void *saved_list_find(const SavedList *entries, const SavedLayout *layout, const void *like) {
    int index = index_of(entries, layout, like);
    if (index == entries->count || layout->compare(saved_list_at(entries, layout, index), like) != 0)
        return NULL;
    return saved_list_at(entries, layout, index);
}

void *saved_list_add(SavedList *entries, const SavedLayout *layout, void *entry) {
    int index = index_of(entries, layout, entry);
    entries->items = memory_resize(entries->items, (size_t)entries->count + 1, layout->size);
    char *place = saved_list_at(entries, layout, index);
    memmove(place + layout->size, place, (size_t)(entries->count++ - index) * layout->size);
    memcpy(place, entry, layout->size);
    set_defaults(layout, entry);
    return place;
}

void saved_list_remove(SavedList *entries, const SavedLayout *layout, int index) {
    char *place = saved_list_at(entries, layout, index);
    saved_clear(layout, place);
    memmove(place, place + layout->size, (size_t)(--entries->count - index) * layout->size);
}

static void read_list(Value list, const SavedField *field, void *place) {
    void *entry = saved_create(field->entry);
    for (int i = 0, count = value_count(list, MAX_ENTRIES); i < count; i++) {
        saved_read(field->entry, value_entry(list, i), "", entry);
        if (!tree_ok(list))
            break;
        void *twin = saved_list_find(place, field->entry, entry);
        if (twin)
            saved_merge(field->entry, twin, NULL, entry, true);
        else
            saved_list_add(place, field->entry, entry);
        saved_clear(field->entry, entry);
    }
    saved_destroy(field->entry, entry);
}

static void release_list(void *place) {
    free(((SavedList *)place)->items);
}

const SavedType SAVED_LIST = {read_list, NULL, release_list};

void saved_read(const SavedLayout *layout, Value map, const char *other_keys, void *data) {
    Text keys = {0};
    text_print(&keys, "%s", other_keys);
    for (int i = 0; i < layout->field_count; i++)
        text_print(&keys, "%s%s", keys.length ? " " : "", layout->fields[i].key);
    value_keys(map, text_string(&keys));
    text_free(&keys);
    for (const SavedField *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        Value value = field->is_needed ? value_need(map, field->key, "...") : value_at(map, field->key);
        if (value_given(value))
            field->type->read(value, field, (char *)data + field->offset);
    }
}

bool saved_field_is_equal(const SavedField *field, const void *owner, const void *other) {
    const char *place = (const char *)owner + field->offset;
    const char *other_place = (const char *)other + field->offset;
    if (memcmp(place, other_place, field->size) == 0)
        return true;
    Text text = {0};
    Text other_text = {0};
    field->type->write(field, place, &text);
    field->type->write(field, other_place, &other_text);
    bool is_equal = strcmp(text_string(&text), text_string(&other_text)) == 0;
    text_free(&text);
    text_free(&other_text);
    return is_equal;
}

typedef struct Writer {
    Text text;
    int format; // that what is written so far needs
} Writer;

static void write_fields(Writer *writer, const SavedLayout *layout, const void *data, const char *first,
                         const char *next);

static void write_list(Writer *writer, const SavedList *entries, const SavedLayout *layout) {
    for (int i = 0; i < entries->count; i++) {
        if (layout->is_one_line) {
            write_fields(writer, layout, saved_list_at(entries, layout, i), "\n  - {", ", ");
            text_print(&writer->text, "}");
        } else {
            write_fields(writer, layout, saved_list_at(entries, layout, i), "\n  - ", "\n    ");
        }
    }
}

static bool is_default(const SavedField *field, const void *data, const void *defaults) {
    if (field->entry)
        return ((const SavedList *)((const char *)data + field->offset))->count == 0;
    return saved_field_is_equal(field, data, defaults);
}

// `first` goes before the first key, and `next` before each of the others.
static void write_fields(Writer *writer, const SavedLayout *layout, const void *data, const char *first,
                         const char *next) {
    void *defaults = saved_create(layout);
    Text value = {0};
    const char *before = first;
    for (const SavedField *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        const void *place = (const char *)data + field->offset;
        if (!field->in_format_1 && !field->is_needed && is_default(field, data, defaults))
            continue;
        text_clear(&value);
        if (!field->entry)
            field->type->write(field, place, &value);
        if (!field->entry && value.length == 0)
            continue;
        text_print(&writer->text, "%s%s:%s", before, field->key, text_string(&value));
        if (field->entry)
            write_list(writer, place, field->entry);
        if (!field->in_format_1 || (field->outgrows_format_1 && field->outgrows_format_1(place)))
            writer->format = NEWEST_PLAYER_FORMAT;
        before = next;
    }
    text_free(&value);
    saved_destroy(layout, defaults);
}

void saved_write(const SavedLayout *layout, const void *data, Text *out) {
    Writer writer = {.format = 1};
    write_fields(&writer, layout, data, "\n", "\n");
    text_print(out, "format: %d%s\n", writer.format, text_string(&writer.text));
    text_free(&writer.text);
}
