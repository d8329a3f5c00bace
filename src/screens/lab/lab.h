// The lab, where blobs are made and bred.
#pragma once

#include "game/game.h"

// For a lab that serves a level: the body to start from, and who takes the result.
typedef struct Commission {
    const Shape *shape; // copied
    BlobKind kind;
    void (*take)(void *owner, const Shape *shape);
    void *owner;
} Commission;

// On a blob file, or a commission, or for neither on a new body. A failure is reported, and returns false.
bool lab_open(Game *game, const char *path, const Commission *commission);
