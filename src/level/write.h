// Writes files as tidily as a person would. Reading one back gives the same bits.
#pragma once

#include "base/text.h"
#include "level/level.h"
#include "yaml/write.h"

// Each appends a whole file to `out`; file_write stores it.
void level_write(const Level *level, Text *out);
void shape_write(const Shape *shape, Text *out);
void moves_write(const Moves *moves, Text *out);

// The same as level_write, but into the file that the level was read from, whose bytes are given: only the lines whose
// values have changed are changed, and every comment stays. If they are no level, it is written afresh.
void level_rewrite(const char *bytes, size_t size, const Level *level, Text *out);
void level_write_schema(Text *out);

// For other formats: "KEY:" and a line for each move, all set in by `indent` spaces.
void write_moves(Text *out, int indent, const char *key, const Moves *moves);
