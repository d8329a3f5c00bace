#include "render/scene/lighting.h"

#include <cglm/cglm.h>

#include "render/gl/shader.h"

#define NO_WATER (-1e5)     // a height under any ground
#define WIDEST_SHADOWS 30.0 // metres each way: on a larger island they go with the camera

// As shaders/frame.glsl lays it out.
typedef struct Frame {
    mat4 view_projection, to_shadow_map;
    vec4 eye_and_time, right_and_aspect, up_and_tile_size, sun_and_texel;
    vec4 shares; // sculpting, bending, the water's height, the tangent of the view's spread
    Colour sand_and_glow, ice;
    Palette palette;
} Frame;

static Frame frame_of(const Lighting *lighting, const Viewpoint *view, const Moment *moment, Box lit) {
    const Level *level = moment->attempt ? moment->attempt->playfield->level : NULL;
    double radius = vec3_distance(lit.low, lit.high) / 2 + 2;
    Vec3 middle = radius > WIDEST_SHADOWS ? view->camera.target : vec3_lerp(lit.low, lit.high, 0.5),
         right = view->axes.right, up = view->axes.up;
    radius = lesser(radius, WIDEST_SHADOWS);
    Frame frame = {.eye_and_time = {view->eye.x, view->eye.y, view->eye.z, fmod(view->time, 2000 * PI)},
                   .right_and_aspect = {right.x, right.y, right.z, view->camera.width / view->camera.height},
                   .up_and_tile_size = {up.x, up.y, up.z, level ? level->lattice.tile_size : 1},
                   .sun_and_texel = {TO_SUN.x, TO_SUN.y, TO_SUN.z, 2 * radius / int_max(lighting->map_size, 1)},
                   .shares = {moment->sculpting, moment->bending, level && level->has_water ? level->water : NO_WATER,
                              CAMERA_SPREAD},
                   .sand_and_glow = colour_fade(colour_hex(SURFACE_KINDS[SURFACE_SAND].kind.colour), moment->glow),
                   .ice = colour_hex(SURFACE_KINDS[SURFACE_ICE].kind.colour),
                   .palette = *view->palette};
    mat4 look, to_map = {{0.5F, 0, 0, 0}, {0, 0.5F, 0, 0}, {0, 0, 0.5F, 0}, {0.5F, 0.5F, 0.499F, 1}};
    glm_look((vec3){middle.x, middle.y, middle.z}, (vec3){-TO_SUN.x, -TO_SUN.y, -TO_SUN.z}, GLM_YUP, look);
    glm_ortho(-radius, radius, -radius, radius, -2 * radius, 2 * radius, frame.view_projection);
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

static void make_map(Lighting *lighting, int size) {
    lighting_free(lighting);
    lighting->map_size = size;
    glActiveTexture(GL_TEXTURE0 + SHADOW_MAP_UNIT);
    lighting->shadow_map = gl_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
    glGenFramebuffers(1, &lighting->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, lighting->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, lighting->shadow_map, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

bool lighting_begin_shadows(Lighting *lighting, const Viewpoint *view, const Moment *moment, Box lit) {
    static const int SIZES[QUALITY_COUNT] = {0, 1024, 2048};
    int size = SIZES[view->renderer->quality];
    if (size == 0)
        return false;
    if (size != lighting->map_size)
        make_map(lighting, size);
    Frame frame = frame_of(lighting, view, moment, lit);
    upload(lighting, &frame);
    gl_mode(DRAW_SOLID);
    glViewport(0, 0, size, size);
    GL_TIMED(glBindFramebuffer(GL_FRAMEBUFFER, lighting->framebuffer); glClear(GL_DEPTH_BUFFER_BIT));
    return true;
}

void lighting_begin_picture(Lighting *lighting, const Viewpoint *view, const Moment *moment, Box lit) {
    Frame frame = frame_of(lighting, view, moment, lit);
    camera_matrix(&view->camera, (float *)frame.view_projection);
    upload(lighting, &frame);
}

void lighting_free(Lighting *lighting) {
    glDeleteBuffers(1, &lighting->block);
    glDeleteFramebuffers(1, &lighting->framebuffer);
    glDeleteTextures(1, &lighting->shadow_map);
    *lighting = (Lighting){0};
}
