// Turns a changed level back into the text of its file, with that file's comments, order and spacing.
#pragma once

#include "base/text.h"
#include "level/level.h"

// Appends the file's text, to start a history from. One that is not UTF-8 is converted.
void revision_first(const char *bytes, size_t size, const Level *level, Text *out);
// Appends the `last` text with the lines changed whose values differ from the level's. If the level is once more what
// the `saved` text says, that is the result.
void revision_next(const char *saved, const char *last, const Level *level, Text *out);
