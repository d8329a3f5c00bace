// Writes files as tidily as a person would. Reading one back gives the same bits.
#pragma once

#include "base/text.h"
#include "level/level.h"
#include "yaml/write.h"

// Each appends a whole file to `out`; file_write stores it.
void level_write(const Level *level, Text *out);
void shape_write(const Shape *shape, Text *out);
void moves_write(const Moves *moves, Text *out);

// For other formats: "KEY:" and a line for each move, all set in by `indent` spaces.
void write_moves(Text *out, int indent, const char *key, const Moves *moves);
