// Pictures and particulars of level files, which arrive one a frame so that no list waits for them.
#pragma once

#include "game/game.h"

enum { ALBUM_SIZE = 48 };

typedef struct Leaf {
    uint64_t key;
    int64_t seen; // the frame in which it was last asked for
    Target picture;
    char name[128], author[128];
    char fault[400]; // why the file cannot be read, or ""
    double par;
} Leaf;

// Start from {0}.
typedef struct Album {
    Leaf leaves[ALBUM_SIZE];
    Path wanted;
} Album;

// NULL until it has arrived.
const Leaf *album_find(Album *album, const Game *game, const char *path);
// Reads and draws one that was asked for. Call it in a screen's update.
void album_work(Album *album, Game *game);
// Leaves it empty.
void album_free(Album *album);

// A card that can be pressed, with the picture, the name, a caption and the record, which may be NULL.
bool album_card(Game *game, Rect card, const Leaf *leaf, const char *name, const char *caption, const Record *record,
                bool preferred);
