// Reads, writes and frees a struct, and the lists in it, by its table of fields.
#include <string.h>

#include "base/memory.h"
#include "save/field.h"

static void set_defaults(const Layout *layout, void *data) {
    memset(data, 0, layout->size);
    if (layout->set_defaults)
        layout->set_defaults(data);
}

void *layout_create(const Layout *layout) {
    void *data = memory_new(1, layout->size);
    set_defaults(layout, data);
    return data;
}

void layout_clear(const Layout *layout, void *data) {
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        void *place = (char *)data + field->offset;
        if (field->entry)
            for (int i = 0; i < ((Entries *)place)->count; i++)
                layout_clear(field->entry, entries_at(place, field->entry, i));
        if (field->type->release)
            field->type->release(place);
    }
    set_defaults(layout, data);
}

void layout_destroy(const Layout *layout, void *data) {
    layout_clear(layout, data);
    free(data);
}

void *entries_at(const Entries *entries, const Layout *layout, int index) {
    return (char *)entries->items + (size_t)index * layout->size;
}

// Where the entry is, or would be.
static int index_of(const Entries *entries, const Layout *layout, const void *like) {
    int low = 0;
    int high = entries->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (layout->compare(entries_at(entries, layout, middle), like) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void *entries_find(const Entries *entries, const Layout *layout, const void *like) {
    int index = index_of(entries, layout, like);
    if (index == entries->count || layout->compare(entries_at(entries, layout, index), like) != 0)
        return NULL;
    return entries_at(entries, layout, index);
}

void *entries_add(Entries *entries, const Layout *layout, void *entry) {
    int index = index_of(entries, layout, entry);
    entries->items = memory_resize(entries->items, (size_t)entries->count + 1, layout->size);
    char *place = entries_at(entries, layout, index);
    memmove(place + layout->size, place, (size_t)(entries->count++ - index) * layout->size);
    memcpy(place, entry, layout->size);
    set_defaults(layout, entry);
    return place;
}

void entries_remove(Entries *entries, const Layout *layout, int index) {
    char *place = entries_at(entries, layout, index);
    layout_clear(layout, place);
    memmove(place, place + layout->size, (size_t)(--entries->count - index) * layout->size);
}

static void read_list(Value list, const Field *field, void *place) {
    void *entry = layout_create(field->entry);
    for (int i = 0, count = value_count(list, MAX_ENTRIES); i < count; i++) {
        layout_read(field->entry, value_entry(list, i), "", entry);
        if (!tree_ok(list))
            break;
        void *twin = entries_find(place, field->entry, entry);
        if (twin)
            layout_merge(field->entry, twin, NULL, entry, true);
        else
            entries_add(place, field->entry, entry);
        layout_clear(field->entry, entry);
    }
    layout_destroy(field->entry, entry);
}

static void release_list(void *place) {
    free(((Entries *)place)->items);
}

const FieldType LIST_FIELD = {read_list, NULL, release_list};

void layout_read(const Layout *layout, Value map, const char *other_keys, void *data) {
    Text keys = {0};
    text_print(&keys, "%s", other_keys);
    for (int i = 0; i < layout->field_count; i++)
        text_print(&keys, "%s%s", keys.length ? " " : "", layout->fields[i].key);
    value_keys(map, text_string(&keys));
    text_free(&keys);
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        Value value = field->is_needed ? value_need(map, field->key, "...") : value_at(map, field->key);
        if (value_given(value))
            field->type->read(value, field, (char *)data + field->offset);
    }
}

bool field_is_equal(const Field *field, const void *owner, const void *other) {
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

static void write_fields(Writer *writer, const Layout *layout, const void *data, const char *first, const char *next);

static void write_list(Writer *writer, const Entries *entries, const Layout *layout) {
    for (int i = 0; i < entries->count; i++) {
        if (layout->is_one_line) {
            write_fields(writer, layout, entries_at(entries, layout, i), "\n  - {", ", ");
            text_print(&writer->text, "}");
        } else {
            write_fields(writer, layout, entries_at(entries, layout, i), "\n  - ", "\n    ");
        }
    }
}

static bool is_default(const Field *field, const void *data, const void *defaults) {
    if (field->entry)
        return ((const Entries *)((const char *)data + field->offset))->count == 0;
    return field_is_equal(field, data, defaults);
}

// `first` goes before the first key, and `next` before each of the others.
static void write_fields(Writer *writer, const Layout *layout, const void *data, const char *first, const char *next) {
    void *defaults = layout_create(layout);
    Text value = {0};
    const char *before = first;
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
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
        if (!field->in_format_1)
            writer->format = NEWEST_PLAYER_FORMAT;
        before = next;
    }
    text_free(&value);
    layout_destroy(layout, defaults);
}

void layout_write(const Layout *layout, const void *data, Text *out) {
    Writer writer = {.format = 1};
    write_fields(&writer, layout, data, "\n", "\n");
    text_print(out, "format: %d%s\n", writer.format, text_string(&writer.text));
    text_free(&writer.text);
}
