// Reads level, blob and moves files. Every failure is worded "FILE:LINE:COLUMN: what is wrong; how to mend it", and
// leaves nothing to free.
#pragma once

#include "level/level.h"
#include "yaml/tree.h"

// Doubts that stop nothing are appended to `warnings`, a line each, unless it is NULL.
bool level_load(const char *path, Level *level, Text *warnings, Error *error);
// The same from memory. `name` stands for the file in messages.
bool level_parse(const char *name, const char *bytes, size_t size, Level *level, Text *warnings, Error *error);

bool shape_load(const char *path, Shape *shape, Error *error);
bool shape_parse(const char *name, const char *bytes, size_t size, Shape *shape, Error *error);

// Fails if the moves do not fit the level's lattice and ranges.
bool moves_load(const char *path, const Level *level, Moves *moves, Error *error);

// The same as parts of any tree, which keeps the fault. The caller frees the results, fault or none.
Level value_level(Value map);
void value_shape(Value map, Shape *shape);
Moves value_moves(Value list);
// A fault, at the move to blame, unless the moves that were read from `list` fit the level.
void value_fit_moves(Value list, const Moves *moves, const Level *level);
// Whether the root is that of a blob file rather than a level.
bool value_is_shape(Value root);
