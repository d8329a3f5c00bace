#include "render/scene/shadows.h"

#include "render/gl/gl.h"
#include "render/gl/shader.h"
#include "render/scene/viewpoint.h"

#define WIDEST 30.0  // metres each way: on a larger island the shadows go with the camera
#define HEADROOM 3.0 // metres over the ground, for trees and flying balls
#define STEP 2.0     // metres: the sun's view moves by whole steps, so that it seldom does

static const int SIZES[QUALITY_COUNT] = {[QUALITY_MEDIUM] = 1024, [QUALITY_HIGH] = 1280};

static DepthPicture depth_picture_make(int size) {
    DepthPicture picture = {.texture = gl_texture()};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &picture.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, picture.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, picture.texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
    return picture;
}

static void resize(Shadows *shadows, int size) {
    shadows_free(shadows);
    shadows->size = size;
    if (size == 0)
        return;
    glActiveTexture(GL_TEXTURE0 + SHADOW_MAP_UNIT);
    shadows->island = depth_picture_make(size);
    shadows->map = depth_picture_make(size); // last, as it stays bound
    glActiveTexture(GL_TEXTURE0);
}

static Vec3 in_steps(Vec3 place) {
    return vec3_scale((Vec3){round(place.x / STEP), round(place.y / STEP), round(place.z / STEP)}, STEP);
}

// How far a box reaches from its middle in a direction.
static double reach_along(Vec3 half_size, Vec3 direction) {
    return fabs(half_size.x * direction.x) + fabs(half_size.y * direction.y) + fabs(half_size.z * direction.z);
}

static SunView sun_view_of(Box lit, Vec3 focus) {
    lit.low.y -= STEP;
    lit.high.y += HEADROOM;
    Vec3 middle = vec3_lerp(lit.low, lit.high, 0.5);
    Vec3 half_size = vec3_sub(lit.high, middle);
    Vec3 right = vec3_unit(vec3_cross((Vec3){0, 1, 0}, TO_SUN));
    SunView sun = {middle, reach_along(half_size, right) + 1, reach_along(half_size, vec3_cross(TO_SUN, right)) + 1,
                   reach_along(half_size, TO_SUN) + 4 * HEADROOM};
    if (greater(sun.half_width, sun.half_height) > WIDEST)
        sun = (SunView){in_steps(focus), WIDEST, WIDEST, 2 * WIDEST};
    return sun;
}

static bool same_view(SunView a, SunView b) {
    return vec3_distance(a.middle, b.middle) == 0 && a.half_width == b.half_width && a.half_height == b.half_height &&
           a.half_depth == b.half_depth;
}

void shadows_aim(Shadows *shadows, Quality quality, Box lit, Vec3 focus) {
    if (SIZES[quality] != shadows->size)
        resize(shadows, SIZES[quality]);
    SunView sun = sun_view_of(lit, focus);
    if (!same_view(sun, shadows->sun))
        shadows->island_revision = -1;
    shadows->sun = sun;
}

bool shadows_begin_island(Shadows *shadows, int revision) {
    if (revision == shadows->island_revision)
        return false;
    shadows->island_revision = revision;
    gl_mode(DRAW_SOLID);
    glViewport(0, 0, shadows->size, shadows->size);
    GL_TIMED(glBindFramebuffer(GL_FRAMEBUFFER, shadows->island.framebuffer); glClear(GL_DEPTH_BUFFER_BIT));
    return true;
}

void shadows_begin_things(const Shadows *shadows) {
    int size = shadows->size;
    gl_stopwatch_start();
    gl_mode(DRAW_SOLID);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, shadows->island.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shadows->map.framebuffer);
    glBlitFramebuffer(0, 0, size, size, 0, 0, size, size, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glViewport(0, 0, size, size);
    gl_stopwatch_stop();
}

void shadows_free(Shadows *shadows) {
    glDeleteFramebuffers(2, (GLuint[]){shadows->map.framebuffer, shadows->island.framebuffer});
    glDeleteTextures(2, (GLuint[]){shadows->map.texture, shadows->island.texture});
    *shadows = (Shadows){0};
}
