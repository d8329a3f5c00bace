#include "render/camera.h"

#include "base/memory.h"
#include "ground/surface.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>
#include <string.h>

#define USUAL_PITCH 0.66
#define NEAREST 0.05 // metres in front of the eye, within which nothing has a place on the screen

Camera camera_make(double width, double height) {
    return (Camera){.pitch = USUAL_PITCH, .distance = 10, .width = width, .height = height};
}

CameraAxes camera_axes(const Camera *camera) {
    double level = cos(camera->pitch);
    Vec3 forward = {-sin(camera->yaw) * level, -sin(camera->pitch), -cos(camera->yaw) * level};
    Vec3 right = {cos(camera->yaw), 0, -sin(camera->yaw)};
    return (CameraAxes){right, vec3_cross(right, forward), forward};
}

Vec3 camera_eye(const Camera *camera) {
    return vec3_add_scaled(camera->target, camera_axes(camera).forward, -camera->distance);
}

Camera camera_blend(const Camera *from, const Camera *to, double share) {
    Camera blend = *to;
    blend.target = vec3_lerp(from->target, to->target, share);
    blend.yaw = from->yaw + remainder(to->yaw - from->yaw, 2 * PI) * share;
    blend.pitch = lerp(from->pitch, to->pitch, share);
    blend.distance = lerp(from->distance, to->distance, share);
    blend.shift = (Spot){lerp(from->shift.x, to->shift.x, share), lerp(from->shift.y, to->shift.y, share)};
    return blend;
}

// The pixels that a metre spans, a metre from the eye.
static double focal_length(const Camera *camera) {
    return camera->height / (2 * CAMERA_SPREAD);
}

static Spot target_spot(const Camera *camera) {
    return (Spot){camera->width * (0.5 + camera->shift.x), camera->height * (0.5 + camera->shift.y)};
}

// To the right of the target, above it and beyond it.
static Vec3 seen_from(const CameraAxes *axes, Vec3 target, Vec3 place) {
    Vec3 away = vec3_sub(place, target);
    return (Vec3){vec3_dot(away, axes->right), vec3_dot(away, axes->up), vec3_dot(away, axes->forward)};
}

bool camera_project(const Camera *camera, Vec3 place, Spot *spot) {
    CameraAxes axes = camera_axes(camera);
    Vec3 seen = seen_from(&axes, camera->target, place);
    double depth = seen.z + camera->distance, scale = focal_length(camera) / greater(depth, NEAREST);
    Spot middle = target_spot(camera);
    *spot = (Spot){middle.x + seen.x * scale, middle.y - seen.y * scale};
    return depth > NEAREST;
}

Ray camera_ray(const Camera *camera, Spot spot) {
    CameraAxes axes = camera_axes(camera);
    Spot middle = target_spot(camera);
    Vec3 across = vec3_add_scaled(vec3_scale(axes.right, spot.x - middle.x), axes.up, middle.y - spot.y);
    return (Ray){camera_eye(camera), vec3_unit(vec3_add_scaled(across, axes.forward, focal_length(camera)))};
}

double camera_scale_at(const Camera *camera, Vec3 place) {
    double depth = vec3_dot(vec3_sub(place, camera->target), camera_axes(camera).forward) + camera->distance;
    return focal_length(camera) / greater(depth, NEAREST);
}

void camera_matrix(const Camera *camera, float matrix[16]) {
    Vec3 eye = camera_eye(camera), forward = camera_axes(camera).forward;
    mat4 view, projection;
    glm_look((vec3){eye.x, eye.y, eye.z}, (vec3){forward.x, forward.y, forward.z}, GLM_YUP, view);
    glm_perspective(2 * atan(CAMERA_SPREAD), camera->width / camera->height, NEAREST + camera->distance / 40,
                    400 + camera->distance * 12, projection);
    projection[2][0] = -2 * camera->shift.x;
    projection[2][1] = 2 * camera->shift.y;
    glm_mat4_mul(projection, view, projection);
    memcpy(matrix, projection, sizeof projection);
}

// How far the eye must stand to each side for the places so far to fit, were it level with the target.
typedef struct Fit {
    CameraAxes axes;
    Vec3 origin;
    double spread_x, spread_y;
    double left, right, bottom, top;
    double nearest, farthest;
} Fit;

// Into so many pixels.
static Fit fit_start(const Camera *camera, double width, double height) {
    return (Fit){camera_axes(camera),
                 camera->target,
                 CAMERA_SPREAD * width / camera->height,
                 CAMERA_SPREAD * height / camera->height,
                 INFINITY,
                 -INFINITY,
                 INFINITY,
                 -INFINITY,
                 INFINITY,
                 -INFINITY};
}

static void fit_place(Fit *fit, Vec3 place) {
    Vec3 seen = seen_from(&fit->axes, fit->origin, place);
    fit->left = lesser(fit->left, seen.x + seen.z * fit->spread_x);
    fit->right = greater(fit->right, seen.x - seen.z * fit->spread_x);
    fit->bottom = lesser(fit->bottom, seen.y + seen.z * fit->spread_y);
    fit->top = greater(fit->top, seen.y - seen.z * fit->spread_y);
    fit->nearest = lesser(fit->nearest, seen.z);
    fit->farthest = greater(fit->farthest, seen.z);
}

// The eye goes to where the view's sides touch the places. The target is on its line of sight, at `height` if that is
// among them, so that the camera orbits their middle.
static void fit_finish(const Fit *fit, double height, Camera *camera) {
    double back =
        greater((fit->right - fit->left) / (2 * fit->spread_x), (fit->top - fit->bottom) / (2 * fit->spread_y));
    Vec3 level = vec3_add_scaled(fit->origin, fit->axes.right, (fit->left + fit->right) / 2);
    level = vec3_add_scaled(level, fit->axes.up, (fit->bottom + fit->top) / 2);
    double beyond = clamp((height - level.y) / lesser(fit->axes.forward.y, -0.01), fit->nearest, fit->farthest);
    camera->target = vec3_add_scaled(level, fit->axes.forward, beyond);
    camera->distance = greater(back + beyond, 2 * NEAREST);
}

void sights_add(Sights *sights, Vec3 place) {
    sights->places = memory_reserve(sights->places, &sights->capacity, sights->count + 1, sizeof place);
    sights->places[sights->count++] = place;
}

void sights_add_island(Sights *sights, const Lattice *lattice, double height) {
    const Segments *outline = &lattice->outline.sides;
    for (int i = 0; i < lattice_count(lattice) + outline->count; i++) {
        bool is_point = i < lattice_count(lattice);
        Vec2 place = is_point ? lattice_place(lattice, lattice_point(lattice, i))
                              : outline->items[i - lattice_count(lattice)].from;
        if (is_point ? lattice_covers(lattice, place) : lattice_has_tile_at(lattice, place))
            sights_add(sights, vec2_at_height(place, surface_height(lattice, place) + height));
    }
}

void sights_free(Sights *sights) {
    free(sights->places);
    *sights = (Sights){0};
}

static void fit_sights(Camera *camera, const Sights *sights, double width, double height) {
    Fit fit = fit_start(camera, width, height);
    double sum = 0;
    for (int i = 0; i < sights->count; i++) {
        fit_place(&fit, sights->places[i]);
        sum += sights->places[i].y;
    }
    if (sights->count > 0)
        fit_finish(&fit, sum / sights->count, camera);
}

void camera_frame_island(Camera *camera, const Lattice *lattice, double fill) {
    const double headroom = 1;
    const double rock_shown = 1.2;
    Sights sights = {0};
    sights_add_island(&sights, lattice, headroom);
    sights_add_island(&sights, lattice, -rock_shown);
    fit_sights(camera, &sights, fill * camera->width, fill * camera->height);
    sights_free(&sights);
}

void camera_frame_sights(Camera *camera, const Sights *sights, Rect room) {
    Spot middle = rect_middle(room);
    camera->shift = (Spot){middle.x / camera->width - 0.5, middle.y / camera->height - 0.5};
    fit_sights(camera, sights, room.w, room.h);
}
