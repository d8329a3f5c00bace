// The backdrop of a world: a gradient with a nebula, stars, the pictures of assets/skies, and its landmark.
#pragma once

#include "render/mesh/solids.h"
#include "render/mesh/sprites.h"

// Start from {0}.
typedef struct Sky {
    Buffer grid;
    GLuint pictures; // of `world`; 0 before the first
    World world;
    Sprites sprites;
    Solids landmark;
} Sky;

// Draw it after all that is solid, so that it fills only what is left.
// A world's pictures are read when it is first shown. If they cannot be, standard error says so and the sky lacks them.
void sky_draw(Sky *sky, const Viewpoint *view, const char *data_folder, World world);
void sky_free(Sky *sky);
