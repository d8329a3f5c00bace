// How a player's file is described. A struct gets a table with a row for each field: its key, its type and its rule for
// merging. Reading, writing, merging and freeing all follow from the table, so a new field is a member and a row.
#pragma once

#include <stddef.h>

#include "base/maths.h"
#include "yaml/tree.h"

typedef struct SavedField SavedField;
typedef struct SavedLayout SavedLayout;

// Which value stays when the game and the file differ.
typedef enum MergeRule {
    KEEP_LATEST,      // the game's, if it has changed since the file was last read or written; else the file's
    KEEP_HIGHER,      // for SAVED_INT and SAVED_REAL
    KEEP_LOWER,       // likewise; 0 stands for none, unless the row has `is_set`
    KEEP_BOTH,        // for SAVED_SET and SAVED_LIST: their union
    KEEP_WITH_LEADER, // from the side whose value stays in an earlier row, which `leads`
} MergeRule;

typedef struct SavedType {
    void (*read)(Value value, const SavedField *field, void *place); // only called for a value that is given
    // Appends what follows the key's colon, or nothing to leave the key out. NULL for a list.
    void (*write)(const SavedField *field, const void *place, Text *out);
    void (*release)(void *place); // NULL if it owns nothing
} SavedType;

extern const SavedType SAVED_FLAG;   // bool
extern const SavedType SAVED_INT;    // int, from `low` to `high`
extern const SavedType SAVED_REAL;   // double, likewise
extern const SavedType SAVED_HEX;    // uint64_t
extern const SavedType SAVED_TEXT;   // an array of char
extern const SavedType SAVED_STRING; // char *, owned, or NULL
extern const SavedType SAVED_CHOICE; // int: an index into `names`, or below 0 for none
extern const SavedType SAVED_SET;    // unsigned: a bit for each of `names`
extern const SavedType SAVED_LIST;   // SavedList, each laid out as `entry`

struct SavedField {
    const char *key;
    size_t offset;
    size_t size;
    const SavedType *type;
    MergeRule rule;
    double low;
    double high;
    const char *const *names;
    int name_count;
    const SavedLayout *entry;
    bool (*is_set)(const void *owner);
    bool leads;
    bool is_needed;
    // Release 1.0.0 knows it. Any other is written only if it differs from its default, and makes the file format 2.
    bool in_format_1;
    bool (*outgrows_format_1)(const void *place); // NULL if that release takes every value
};

// Starts a row, whose key is the member's name: {SAVED(Record, stars, INT), KEEP_HIGHER, .high = 3}
#define SAVED(Struct, member, TYPE)                                                                                    \
#member, offsetof(Struct, member), sizeof((Struct *)0)->member, .type = &SAVED_##TYPE

struct SavedLayout {
    size_t size;
    const SavedField *fields;
    int field_count;
    void (*set_defaults)(void *data); // NULL if they are zero

    // For the entries of a list. Two that compare as equal are one entry.
    int (*compare)(const void *a, const void *b);
    bool is_one_line;
};

typedef struct SavedList {
    void *items; // owned, and sorted by their layout's `compare`
    int count;
} SavedList;

enum { NEWEST_PLAYER_FORMAT = 2 };

// A struct with its defaults. Release it with saved_destroy.
void *saved_create(const SavedLayout *layout);
void saved_destroy(const SavedLayout *layout, void *data);
// Frees what the struct owns, and gives it its defaults.
void saved_clear(const SavedLayout *layout, void *data);

// Adds what the map gives to `data`. `other_keys` may stand in it too: "" or "format".
void saved_read(const SavedLayout *layout, Value map, const char *other_keys, void *data);
// Appends a whole file, in the oldest format that holds it.
void saved_write(const SavedLayout *layout, const void *data, Text *out);
// Whether a field has one value in two structs.
bool saved_field_is_equal(const SavedField *field, const void *owner, const void *other);

// Moves into `mine` whatever of `theirs` the rules prefer. `base` is what both came from, or NULL if that is unknown.
// If `has_gaps`, a default in `theirs` may stand for a value that was lost, and replaces nothing.
void saved_merge(const SavedLayout *layout, void *mine, const void *base, void *theirs, bool has_gaps);

void *saved_list_at(const SavedList *entries, const SavedLayout *layout, int index);
// The entry that compares as equal to `like`, or NULL.
void *saved_list_find(const SavedList *entries, const SavedLayout *layout, const void *like);
// Takes over what `entry` owns. There must be none like it yet.
void *saved_list_add(SavedList *entries, const SavedLayout *layout, void *entry);
void saved_list_remove(SavedList *entries, const SavedLayout *layout, int index);
