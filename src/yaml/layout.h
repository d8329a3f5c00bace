// Where each value stands in the text of a YAML file, for changing some values and leaving the rest as it is.
#pragma once

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum SpanKind { SPAN_TEXT, SPAN_LIST, SPAN_MAP, SPAN_ALIAS } SpanKind;

typedef struct Span {
    SpanKind kind;
    bool is_block;      // a list or map without brackets, or text under a |
    size_t start, end;  // bytes of the source
    uint64_t value;     // a hash that ignores spelling and the order of keys
    char *text;         // owned; of SPAN_TEXT alone
    struct Span *items; // owned; a map's are its keys and values in turn
    int count;
} Span;

// The source is UTF-8 with bare line feeds, and a tree has read it without a fault.
Span layout_of(const char *source);
void span_free(Span *span);

// The index of the key in a map's items, or -1. Keys are matched as a tree matches them.
int span_find_key(const Span *map, const Span *key);
// Appends each comment between two places of the source, on a line of its own that is set in by `indent`.
// With `in_blocks`, a # in text under a | starts one too.
void layout_comments(const char *source, const Span *root, size_t start, size_t end, bool in_blocks, int indent,
                     Text *out);
