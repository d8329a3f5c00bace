// The one way to read YAML: a file becomes a tree of values that know where they stand.
//
// A tree keeps its first fault, and from then on every value reads as absent. So a reader is a plain run of getters,
// each with a fallback, and asks only once, of tree_close, whether all went well:
//
//     Value root = tree_load(path);
//     value_format(root, 1);
//     value_keys(root, "format volume");
//     volume = value_real(value_at(root, "volume"), 0, 1, volume);
//     return tree_close(root, error);
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { MAX_FILE_MIB = 4, MAX_NESTING = 16, MAX_ENTRIES = 70000 };

typedef struct Tree Tree;
typedef struct Node Node;

// Valid until its tree is closed.
typedef struct Value {
    Tree *tree;
    const Node *node; // NULL for a key that was left out
    const char *name; // what messages call it: its key, or that of its list
} Value;

// Each returns the root, which must be closed. It is a map, unless the tree already has a fault.
Value tree_load(const char *path);
// `name` stands for the file in messages. Both it and the bytes are copied.
Value tree_parse(const char *name, const char *bytes, size_t size);
// Frees the tree. False if it had a fault, which is then in `error` as "FILE:LINE:COLUMN: what; how to mend it".
bool tree_close(Value root, Error *error);
// Whether there is no fault so far.
bool tree_ok(Value any);
// The doubts raised so far, a line each.
const char *tree_warnings(Value any);
// The whole file, as UTF-8.
const char *tree_source(Value any);
// The comment lines that open the file, with their marks and line breaks. The caller frees it.
char *tree_comment(Value any);

// A reader's own faults and doubts, placed at a value.
PRINTF_LIKE(2) void value_fail(Value value, const char *format, ...);
PRINTF_LIKE(2) void value_warn(Value value, const char *format, ...);

// False for a key that is left out, empty or null, and for everything after a fault.
bool value_given(Value value);
bool value_is_map(Value value);
bool value_is_list(Value value);

// Maps. Keys ignore letter case, and "_", "-" and a space are alike. Merge keys (<<) work.
Value value_at(Value map, const char *key);
// The same, but a fault if it is not given. `example` is a value for the message to show.
Value value_need(Value map, const char *key, const char *example);
// A fault unless the value is absent or a map with none but these keys, apart by spaces, each at most once.
void value_keys(Value map, const char *keys);
// The map's `format`, 1 if it has none. A fault if it is over `newest`; ask before value_keys, so that a newer file
// is refused as newer.
int value_format(Value map, int newest);

// Lists. The length, 0 if absent. A fault if it is over `limit`, which is at most MAX_ENTRIES, or has an empty entry.
int value_count(Value list, int limit);
Value value_entry(Value list, int index);

// Each returns `fallback` for an absent value, and for a wrong one, which is a fault.
double value_real(Value value, double low, double high, double fallback);
int64_t value_int(Value value, int64_t low, int64_t high, int64_t fallback); // exact within 2^53
bool value_flag(Value value, bool fallback);
// UTF-8 that lives as long as the tree.
const char *value_text(Value value, const char *fallback);
// An index into `names`, which are matched as keys are.
int value_choice(Value value, const char *const *names, int count, int fallback);
// Up to 16 hexadecimal digits, for seeds and checksums.
uint64_t value_hex(Value value, uint64_t fallback);
// A list of exactly `count` numbers within `limit` of 0, of the `form` "[x, z]". False, with `numbers` untouched, if
// it is absent or wrong.
bool value_numbers(Value list, const char *form, double limit, int count, double *numbers);
