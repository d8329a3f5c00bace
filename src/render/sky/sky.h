// The backdrop: a gradient with a nebula, stars and planets.
#pragma once

#include "render/mesh/sprites.h"

// Start from {0}.
typedef struct Sky {
    Buffer grid;
    Sprites sprites;
} Sky;

// Draw it after all that is solid, so that it fills only what is left.
void sky_draw(Sky *sky, const Viewpoint *view);
void sky_free(Sky *sky);
