// The sun, the eye, the palette and all else that every shader knows of a picture: shaders/frame.glsl.
#pragma once

#include "render/scene/moment.h"
#include "render/scene/shadows.h"

// Start from {0}.
typedef struct Lighting {
    GLuint block;
} Lighting;

// What is drawn from now on is seen from the sun, or from the camera.
void lighting_look_from_sun(Lighting *lighting, const Viewpoint *view, const Moment *moment, const Shadows *shadows);
void lighting_look_from_camera(Lighting *lighting, const Viewpoint *view, const Moment *moment, const Shadows *shadows);
void lighting_free(Lighting *lighting);
