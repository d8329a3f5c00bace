// Undo and redo for anything that can be written as a file: each step is the whole file's text.
#pragma once

#include <stdbool.h>

#include "base/text.h"

enum { HISTORY_MIB = 48 }; // past this, the oldest steps are forgotten

// Start from {0}, and record the first text.
typedef struct History {
    char **steps;
    int count, capacity;
    int present; // the steps after it have been undone
} History;

// Makes the text the present step. False, with nothing changed, if it is that already.
bool history_record(History *history, const char *text);
// Each is false if there is no step that way.
bool history_undo(History *history);
bool history_redo(History *history);
void history_free(History *history);

static inline const char *history_text(const History *history) {
    return history->steps[history->present];
}
