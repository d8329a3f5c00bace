// A camera that orbits a point. It is plain numbers, to be set, copied and blended at will, and needs no OpenGL.
#pragma once

#include "base/rect.h"
#include "blob/shape.h"
#include "render/ray.h"

typedef struct Camera {
    Vec3 target;
    double yaw;           // radians: at 0 it looks north, at PI / 2 west
    double pitch;         // radians down from level, short of PI / 2
    double distance;      // from the target
    double width, height; // of the whole screen or picture, in pixels
    Spot shift;           // of the target from the screen's middle, in shares of the width and height
} Camera;

// Each of length 1.
typedef struct CameraAxes {
    Vec3 right, up, forward;
} CameraAxes;

// The tangent of half the angle that the screen's height spans.
#define CAMERA_SPREAD 0.34

// Looks north and down at the origin, at the usual pitch.
Camera camera_make(double width, double height);
Vec3 camera_eye(const Camera *camera);
CameraAxes camera_axes(const Camera *camera);
// `share` of the way, turning the short way round.
Camera camera_blend(const Camera *from, const Camera *to, double share);

// False if the place is behind the camera; it may be true and off the screen.
bool camera_project(const Camera *camera, Vec3 place, Spot *spot);
Ray camera_ray(const Camera *camera, Spot spot);
// How many pixels a metre across the view spans at that place.
double camera_scale_at(const Camera *camera, Vec3 place);
// From the world to OpenGL's clip space, column after column.
void camera_matrix(const Camera *camera, float matrix[16]);

// Moves the target and sets the distance, so that the island just fits in `fill` (up to 1) of the screen's width
// and height. Yaw, pitch and shift stay.
void camera_frame_island(Camera *camera, const Lattice *lattice, double fill);

// Places that must be in view. Start from {0}.
typedef struct Sights {
    Vec3 *places; // owned
    int count, capacity;
} Sights;

void sights_add(Sights *sights, Vec3 place);
// The island's ground, as far as its outline leaves it, `height` above its surface.
void sights_add_island(Sights *sights, const Lattice *lattice, double height);
void sights_free(Sights *sights);
// Moves the target, and sets the distance and the shift, so that they just fit in `room`, which is in pixels.
void camera_frame_sights(Camera *camera, const Sights *sights, Rect room);
