// The picture that the scene is drawing, for those who draw into it. Shaders have the same in shaders/frame.glsl.
#pragma once

#include "render/camera.h"
#include "render/scene/painter.h"
#include "render/scene/palette.h"

// Sizes on the screen are in points, of which the picture is this many high.
#define PICTURE_POINTS 720.0

typedef struct Viewpoint {
    Camera camera; // in pixels
    Vec3 eye;
    CameraAxes axes;
    Painter *painter;
    const Palette *palette;
    double time; // seconds
} Viewpoint;

// How many metres a point spans at a place.
static inline double viewpoint_metres_per_point(const Viewpoint *view, Vec3 place) {
    return greater(vec3_dot(vec3_sub(place, view->eye), view->axes.forward), 0) * 2 * CAMERA_SPREAD / PICTURE_POINTS;
}
