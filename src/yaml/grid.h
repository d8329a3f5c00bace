// Rows of cells, written as a block of text or as a list, for `tiles` and `heights`.
#pragma once

#include "yaml/tree.h"

// The lines of a text that are not blank, without trailing spaces or comments, as a list of values with their own
// positions. At most `limit` + 1 are kept. A list is returned as it is.
Value grid_rows(Value value, int limit);
// The same for the cells of one row, which spaces, tabs, commas or semicolons part.
Value grid_cells(Value row, int limit);
// A value that stands `offset` characters into a row of text, for a message to point at.
Value grid_character(Value row, int offset);
// Whether it is text on one line, as becomes of rows when the | before them is forgotten.
bool grid_is_folded(Value value);
