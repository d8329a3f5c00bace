// Each list of things that a level has, described as data, and the operations that work on any of them.
#pragma once

#include "level/field.h"
#include "level/level.h"

// In the order in which files are written.
typedef enum ThingType {
    THING_TEE,
    THING_CUP,
    THING_BEACON,
    THING_COIN,
    THING_PAD,
    THING_SURFACE,
    THING_PIPE,
    THING_SWITCH,
    THING_SPINNER,
    THING_SWELL,
    THING_WALL,
    THING_BLOB,
    THING_SCENERY,
    THING_TYPE_COUNT
} ThingType;

typedef struct ThingTypeRow {
    const char *key;   // of the list
    const char *noun;  // for one of them, in messages
    const char *title; // the same in English for the screen: pass it through tr
    const char *help;  // for the schema
    Fields fields;
    size_t size;
    size_t items_offset, count_offset; // in a Level
    int most;
    const char *example; // only where a level needs at least one; a single one is then written under `noun`
    bool is_bare;        // an entry is the value of its only field, with no key
    bool since_format_2;
    // What is wrong with one whose fields are each right, or NULL. `key` is then the field to blame.
    const char *(*fault)(const Level *level, const void *thing, const char **key);
} ThingTypeRow;

extern const ThingTypeRow THING_TYPES[];

int things_count(const Level *level, ThingType type);
// Its struct, until the list next changes. Like strchr, it keeps no const: the caller must.
void *things_at(const Level *level, ThingType type, int index);
// Appends one with the usual values, and returns it. NULL if the level has all that it may.
void *things_add(Level *level, ThingType type);
// The same with the values of another, which may be of any level.
void *things_add_copy(Level *level, ThingType type, const void *thing);
void things_remove(Level *level, ThingType type, int index);

// For level.c: after a plain copy of a level, gives it lists of its own; frees them.
void things_detach(Level *level);
void things_free(Level *level);
