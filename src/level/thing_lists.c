// Counts, adds, copies and removes things of any type.
#include "base/memory.h"
#include "level/thing_types.h"

#include <string.h>

static int *count_of(const Level *level, ThingType type) {
    return (int *)((char *)level + THING_TYPES[type].count_offset);
}

// The level's pointers are each of their own type, so they are copied rather than cast.
static char *items_of(const Level *level, ThingType type) {
    char *items;
    memcpy(&items, (const char *)level + THING_TYPES[type].items_offset, sizeof items);
    return items;
}

static void set_items(Level *level, ThingType type, void *items) {
    memcpy((char *)level + THING_TYPES[type].items_offset, &items, sizeof items);
}

int things_count(const Level *level, ThingType type) {
    return *count_of(level, type);
}

void *things_at(const Level *level, ThingType type, int index) {
    return items_of(level, type) + (size_t)index * THING_TYPES[type].size;
}

// Takes over what the struct points to.
static void *append(Level *level, ThingType type, const void *thing) {
    size_t size = THING_TYPES[type].size;
    int index = (*count_of(level, type))++;
    set_items(level, type, memory_resize(items_of(level, type), (size_t)index + 1, size));
    return memcpy(things_at(level, type, index), thing, size);
}

void *things_add_copy(Level *level, ThingType type, const void *thing) {
    const ThingTypeRow *row = &THING_TYPES[type];
    if (things_count(level, type) >= row->most)
        return NULL;
    void *copy = memory_copy(thing, 1, row->size); // it may be in the list, which is about to move
    fields_detach(row->fields, copy);
    void *added = append(level, type, copy);
    free(copy);
    return added;
}

void *things_add(Level *level, ThingType type) {
    void *usual = memory_new(1, THING_TYPES[type].size);
    fields_start(THING_TYPES[type].fields, usual);
    void *added = things_add_copy(level, type, usual);
    fields_free(THING_TYPES[type].fields, usual);
    free(usual);
    return added;
}

void things_remove(Level *level, ThingType type, int index) {
    char *thing = things_at(level, type, index);
    size_t size = THING_TYPES[type].size;
    int left = --*count_of(level, type);
    fields_free(THING_TYPES[type].fields, thing);
    memmove(thing, thing + size, (size_t)(left - index) * size);
}

void things_detach(Level *level) {
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++) {
        int count = things_count(level, type);
        set_items(level, type, memory_copy(items_of(level, type), (size_t)count, THING_TYPES[type].size));
        for (int i = 0; i < count; i++)
            fields_detach(THING_TYPES[type].fields, things_at(level, type, i));
    }
}

void things_free(Level *level) {
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++) {
        for (int i = 0; i < things_count(level, type); i++)
            fields_free(THING_TYPES[type].fields, things_at(level, type, i));
        free(items_of(level, type));
    }
}
