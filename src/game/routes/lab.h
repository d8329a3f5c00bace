// What the lab is opened with.
#pragma once

#include "game/game.h"

// For a lab that serves a level: the body to start from, and who takes the result.
typedef struct LabCommission {
    const Shape *shape; // copied
    BlobKind kind;
    void (*take)(void *owner, const Shape *shape);
    void *owner;
} LabCommission;
