// How a player's file is described. A struct gets a table with a row for each field: its key, its type and its rule for
// merging. Reading, writing, merging and freeing all follow from the table, so a new field is a member and a row.
#pragma once

#include <stddef.h>

#include "base/maths.h"
#include "yaml/tree.h"

typedef struct Field Field;
typedef struct Layout Layout;

// Which value stays when the game and the file differ.
typedef enum MergeRule {
    KEEP_LATEST,      // the game's, if it has changed since the file was last read or written; else the file's
    KEEP_HIGHER,      // for INT_FIELD and REAL_FIELD
    KEEP_LOWER,       // likewise; 0 stands for none, unless the row has `is_set`
    KEEP_BOTH,        // for SET_FIELD and LIST_FIELD: their union
    KEEP_WITH_LEADER, // from the side whose value stays in an earlier row, which `leads`
} MergeRule;

typedef struct FieldType {
    void (*read)(Value value, const Field *field, void *place); // only called for a value that is given
    // Appends what follows the key's colon, or nothing to leave the key out. NULL for a list.
    void (*write)(const Field *field, const void *place, Text *out);
    void (*release)(void *place); // NULL if it owns nothing
} FieldType;

extern const FieldType FLAG_FIELD;   // bool
extern const FieldType INT_FIELD;    // int, from `low` to `high`
extern const FieldType REAL_FIELD;   // double, likewise
extern const FieldType HEX_FIELD;    // uint64_t
extern const FieldType TEXT_FIELD;   // an array of char
extern const FieldType STRING_FIELD; // char *, owned, or NULL
extern const FieldType CHOICE_FIELD; // int: an index into `names`, or below 0 for none
extern const FieldType SET_FIELD;    // unsigned: a bit for each of `names`
extern const FieldType LIST_FIELD;   // Entries, each laid out as `entry`

struct Field {
    const char *key;
    size_t offset;
    size_t size;
    const FieldType *type;
    MergeRule rule;
    double low;
    double high;
    const char *const *names;
    int name_count;
    const Layout *entry;
    bool (*is_set)(const void *owner);
    bool leads;
    bool is_needed;
    // Release 1.0.0 knows it. Any other is written only if it differs from its default, and makes the file format 2.
    bool in_format_1;
};

// Starts a row, whose key is the member's name: {FIELD(Record, stars, INT), KEEP_HIGHER, .high = 3}
#define FIELD(Struct, member, TYPE) #member, offsetof(Struct, member), sizeof((Struct *)0)->member, .type = &TYPE##_FIELD

struct Layout {
    size_t size;
    const Field *fields;
    int field_count;
    void (*set_defaults)(void *data); // NULL if they are zero

    // For the entries of a list. Two that compare as equal are one entry.
    int (*compare)(const void *a, const void *b);
    bool is_one_line;
};

typedef struct Entries {
    void *items; // owned, and sorted by their layout's `compare`
    int count;
} Entries;

enum { NEWEST_PLAYER_FORMAT = 2 };

// A struct with its defaults. Release it with layout_destroy.
void *layout_create(const Layout *layout);
void layout_destroy(const Layout *layout, void *data);
// Frees what the struct owns, and gives it its defaults.
void layout_clear(const Layout *layout, void *data);

// Adds what the map gives to `data`. `other_keys` may stand in it too: "" or "format".
void layout_read(const Layout *layout, Value map, const char *other_keys, void *data);
// Appends a whole file, in the oldest format that holds it.
void layout_write(const Layout *layout, const void *data, Text *out);
// Whether a field has one value in two structs.
bool field_is_equal(const Field *field, const void *owner, const void *other);

// Moves into `mine` whatever of `theirs` the rules prefer. `base` is what both came from, or NULL if that is unknown.
// If `has_gaps`, a default in `theirs` may stand for a value that was lost, and replaces nothing.
void layout_merge(const Layout *layout, void *mine, const void *base, void *theirs, bool has_gaps);

void *entries_at(const Entries *entries, const Layout *layout, int index);
// The entry that compares as equal to `like`, or NULL.
void *entries_find(const Entries *entries, const Layout *layout, const void *like);
// Takes over what `entry` owns. There must be none like it yet.
void *entries_add(Entries *entries, const Layout *layout, void *entry);
void entries_remove(Entries *entries, const Layout *layout, int index);
