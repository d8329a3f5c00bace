// Pictures and particulars of level files, which arrive one a frame so that no list waits for them.
#pragma once

#include "game/game.h"

enum { MAX_THUMBNAILS = 48 };

typedef struct Thumbnail {
    uint64_t key;
    int64_t seen; // the frame in which it was last asked for
    Target picture;
    char name[128], author[128];
    char fault[400]; // why the file cannot be read, or ""
    double par;
} Thumbnail;

// Start from {0}.
typedef struct Thumbnails {
    Thumbnail items[MAX_THUMBNAILS];
    Path wanted;
} Thumbnails;

// NULL until it has arrived.
const Thumbnail *thumbnails_find(Thumbnails *thumbnails, const Game *game, const char *path);
// Reads and draws one that was asked for. Call it in a screen's update.
void thumbnails_work(Thumbnails *thumbnails, Game *game);
// Instead, where they are asked for by something other than a path: draws the one that is `wanted` from a level, or for
// NULL notes why there is none.
void thumbnails_add(Thumbnails *thumbnails, Game *game, const Level *level, const char *fault);
// Leaves it empty.
void thumbnails_free(Thumbnails *thumbnails);

// A card that can be pressed, with the picture, the name, a caption and the record, which may be NULL.
bool thumbnails_card(Game *game, Rect card, const Thumbnail *thumbnail, const char *name, const char *caption,
                     const Record *record, bool preferred);
