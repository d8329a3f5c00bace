// Things as text, for the clipboard. It is spelt as in a level file, so it also goes to and from a text editor.
#pragma once

#include "base/error.h"
#include "edit/selection.h"

// Appends the selected things.
void clipping_write(const Selection *selection, const Level *level, Text *out);

typedef struct Pasted {
    int added;
    int left_out; // as they found no ground, or the level has all that it may
} Pasted;

// Adds the text's things and selects them alone. They keep their places unless `middle` is given: they then move
// there by a multiple of `grid`. False, with nothing changed, if the text is not things.
bool clipping_paste(const char *text, Level *level, const Vec2 *middle, double grid, Selection *selection,
                    Pasted *pasted, Error *error);
