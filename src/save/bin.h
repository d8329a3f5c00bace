// The bin: where deleted levels and courses wait, each in a numbered folder with a note of where it came from.
// Nothing in the game empties it.
#pragma once

#include "base/file.h"

typedef struct BinEntry {
    int number;
    char label[128];
    int place; // in its course, from 0
} BinEntry;

typedef struct BinEntries {
    BinEntry *items; // the latest first; the caller frees it
    int count;
} BinEntries;

// Moves a file or a folder in, and gives its entry's number.
bool bin_put(const char *bin, const char *path, const char *label, int place, int *number, Error *error);
BinEntries bin_list(const char *bin);
// Moves it back, under another name if its own has been taken since, and gives its path and its place.
bool bin_restore(const char *bin, int number, Path *path, int *place, Error *error);
