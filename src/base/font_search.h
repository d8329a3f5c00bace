// How the drawing of text asks the system for a font.
#pragma once

#include "base/file.h"

typedef struct FontWish {
    uint32_t letter;
    bool bold;
    bool emoji; // a picture in colour is preferred to a letter
} FontWish;

typedef struct FontFile {
    Path path;
    int index; // a file may hold several
} FontFile;

// Finds a font that has the letter: the best for `rank` 0, then the next best. False when there are no more.
typedef bool FontSearch(FontWish wish, int rank, FontFile *found);
