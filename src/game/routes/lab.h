// What the lab and the list of saved bodies are opened with.
#pragma once

#include "game/game.h"

// Who gets a body that the player has chosen or made. The shape is only lent.
typedef struct BodyTaker {
    void (*take)(void *owner, const Shape *shape);
    void *owner; // must outlive the screen
} BodyTaker;

// For a lab that serves a level.
typedef struct LabOptions {
    const Shape *shape; // to start from; copied
    BlobKind kind;
    BodyTaker taker;
} LabOptions;
