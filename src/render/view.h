// The picture that the scene is drawing, for those who draw into it. Shaders have the same in shaders/frame.glsl.
#pragma once

#include "render/camera.h"
#include "render/quality.h"

typedef struct View {
    Camera camera; // in pixels
    Vec3 eye;
    CameraAxes axes;
    Vec3 to_sun;
    Quality quality;
} View;
