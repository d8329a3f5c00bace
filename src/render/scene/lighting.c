#include "render/scene/lighting.h"

#include <cglm/cglm.h>

#include "render/gl/gl.h"
#include "render/gl/shader.h"

#define NO_WATER (-1e5) // a height under any ground

// As shaders/frame.glsl lays it out.
typedef struct Frame {
    mat4 view_projection, to_shadow_map;
    vec4 eye_and_time, right_and_aspect, up_and_tile_size, sun_and_texel;
    vec4 shares; // sculpting, bending, the water's height, the tangent of the view's spread
    Colour sand_and_glow, ice;
    Palette palette;
} Frame;

static Frame frame_of(const Viewpoint *view, const Moment *moment, const Shadows *shadows) {
    const Level *level = moment->attempt ? moment->attempt->playfield->level : NULL;
    SunView sun = shadows->sun;
    Vec3 middle = sun.middle;
    Vec3 right = view->axes.right;
    Vec3 up = view->axes.up;
    Frame frame = {.eye_and_time = {view->eye.x, view->eye.y, view->eye.z, fmod(view->time, 2000 * PI)},
                   .right_and_aspect = {right.x, right.y, right.z, view->camera.width / view->camera.height},
                   .up_and_tile_size = {up.x, up.y, up.z, level ? level->lattice.tile_size : 1},
                   .sun_and_texel = {TO_SUN.x, TO_SUN.y, TO_SUN.z,
                                     2 * greater(sun.half_width, sun.half_height) / int_max(shadows->size, 1)},
                   .shares = {moment->sculpting, moment->bending, level && level->has_water ? level->water : NO_WATER,
                              CAMERA_SPREAD},
                   .sand_and_glow = colour_fade(colour_hex(SURFACE_KINDS[SURFACE_SAND].kind.colour), moment->glow),
                   .ice = colour_hex(SURFACE_KINDS[SURFACE_ICE].kind.colour),
                   .palette = *view->palette};
    mat4 look, to_map = {{0.5F, 0, 0, 0}, {0, 0.5F, 0, 0}, {0, 0, 0.5F, 0}, {0.5F, 0.5F, 0.499F, 1}};
    glm_look((vec3){middle.x, middle.y, middle.z}, (vec3){-TO_SUN.x, -TO_SUN.y, -TO_SUN.z}, GLM_YUP, look);
    glm_ortho(-sun.half_width, sun.half_width, -sun.half_height, sun.half_height, -sun.half_depth, sun.half_depth,
              frame.view_projection);
    glm_mat4_mul(frame.view_projection, look, frame.view_projection);
    glm_mat4_mul(to_map, frame.view_projection, frame.to_shadow_map);
    return frame;
}

static void upload(Lighting *lighting, const Frame *frame) {
    if (!lighting->block)
        glGenBuffers(1, &lighting->block);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, lighting->block);
    GL_TIMED(glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW));
}

void lighting_look_from_sun(Lighting *lighting, const Viewpoint *view, const Moment *moment, const Shadows *shadows) {
    Frame frame = frame_of(view, moment, shadows);
    upload(lighting, &frame);
}

void lighting_look_from_camera(Lighting *lighting, const Viewpoint *view, const Moment *moment,
                               const Shadows *shadows) {
    Frame frame = frame_of(view, moment, shadows);
    camera_matrix(&view->camera, (float *)frame.view_projection);
    upload(lighting, &frame);
}

void lighting_free(Lighting *lighting) {
    glDeleteBuffers(1, &lighting->block);
    *lighting = (Lighting){0};
}
