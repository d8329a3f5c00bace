// The picture that the scene is drawing, for those who draw into it. Shaders have the same in shaders/frame.glsl.
#pragma once

#include "render/camera.h"
#include "render/mesh/renderer.h"
#include "render/scene/palette.h"

// Sizes on the screen are in points, of which the picture is this many high.
#define PICTURE_POINTS 720.0

#define TO_SUN ((Vec3){-0.62, 0.62, 0.48})

typedef struct Viewpoint {
    Camera camera; // in pixels
    Vec3 eye;
    CameraAxes axes;
    Renderer *renderer;
    World world;
    const Palette *palette;
    double time;        // seconds
    double enlargement; // of all that is sized in points
} Viewpoint;

// How many metres a point spans at a place.
static inline double viewpoint_metres_per_point(const Viewpoint *view, Vec3 place) {
    return greater(vec3_dot(vec3_sub(place, view->eye), view->axes.forward), 0) * 2 * CAMERA_SPREAD *
           view->enlargement / PICTURE_POINTS;
}

// Whether any of a sphere may be in the picture.
static inline bool viewpoint_sees(const Viewpoint *view, Vec3 centre, double radius) {
    Vec3 way = vec3_sub(centre, view->eye);
    double half_height = vec3_dot(way, view->axes.forward) * CAMERA_SPREAD;
    double half_width = half_height * view->camera.width / view->camera.height;
    double across = vec3_dot(way, view->axes.right) + 2 * view->camera.shift.x * half_width;
    double down = 2 * view->camera.shift.y * half_height - vec3_dot(way, view->axes.up);
    return fabs(across) < half_width + 1.5 * radius && fabs(down) < half_height + 1.5 * radius;
}
