// The sun's shadow map. The island's own shadows are kept from picture to picture, until it or the sun's view changes.
#pragma once

#include "render/camera.h"
#include "render/gl/types.h"

typedef struct DepthPicture {
    GLuint framebuffer, texture;
} DepthPicture;

// What the sun sees: a box with its far side away from the sun.
typedef struct SunView {
    Vec3 middle;
    double half_width, half_height, half_depth; // metres
} SunView;

// Start from {0}.
typedef struct Shadows {
    int size; // of the maps, in texels each way; 0 at a quality without shadows
    SunView sun;
    DepthPicture map;    // what shaders read
    DepthPicture island; // the island alone
    int island_revision; // that it holds; -1 for none
} Shadows;

// Aims the sun at all that lies in `lit`, or on a large island at what lies near `focus`.
void shadows_aim(Shadows *shadows, Quality quality, Box lit, Vec3 focus);
// Returns false if that revision of the island is kept already. Otherwise the caller now draws it.
bool shadows_begin_island(Shadows *shadows, int revision);
// The caller now draws all that moves.
void shadows_begin_things(const Shadows *shadows);
void shadows_free(Shadows *shadows);
