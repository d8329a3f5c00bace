// The characters of a file, for what YAML's parser does not tell: comments, and what a faulty line looks like.
#pragma once

#include "base/text.h"

#include <stdbool.h>

#define NO_BREAK_SPACE "\xc2\xa0"

// Both count from 1.
typedef struct Mark {
    int line, column;
} Mark;

// Appends UTF-16 as UTF-8.
void source_from_utf16(Text *source, const unsigned char *bytes, size_t size, bool big_endian);
// The start of a line, or the end of the source if it has fewer.
const char *source_line(const char *source, int line);
// Where the source ends.
Mark source_end(const char *source);
// The comment lines before the first key. The caller frees it.
char *source_comment(const char *source);
// Names a character on the line that is easily taken for another, and what to type instead. NULL if there is none.
const char *source_lookalike(const char *source, int line);
