// Changes to parts of a YAML file's text, gathered and then made at once. None of them loses a comment: one that stood
// in a part that is replaced moves to a line of its own above it.
#pragma once

#include "yaml/layout.h"

typedef struct TextChange TextChange;

// Start from a source, its layout and zeros.
typedef struct TextChanges {
    const char *source;
    const Span *root;
    TextChange *items;
    int count, capacity;
} TextChanges;

// Parts may not overlap. Changes at one place are made in the order given. `in_blocks` is as for layout_comments.
void text_changes_add(TextChanges *changes, size_t start, size_t end, const char *text, bool in_blocks);
// Appends the changed text to `out`, and frees the changes.
void text_changes_finish(TextChanges *changes, Text *out);

size_t line_start(const char *text, size_t place);
// Where its line feed is, or the text ends.
size_t line_end(const char *text, size_t place);
