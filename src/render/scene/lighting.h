// The sun and its shadow map, and all else that every shader knows of a picture: shaders/frame.glsl.
#pragma once

#include "render/scene/moment.h"

// Start from {0}.
typedef struct Lighting {
    GLuint block, framebuffer, shadow_map;
    int map_size;
} Lighting;

// Makes the shadow map the target, for all that lies in `lit`. False at a quality without one.
bool lighting_begin_shadows(Lighting *lighting, const Viewpoint *view, const Moment *moment, Box lit);
// For the picture itself.
void lighting_begin_picture(Lighting *lighting, const Viewpoint *view, const Moment *moment, Box lit);
void lighting_free(Lighting *lighting);
