#include "render/gl/gl.h"

#include <stdbool.h>
#include <string.h>

#include "base/maths.h"
#include "render/gl/driver.h"

static struct {
    int depth; // timed calls may nest
    double total;
    bool is_read; // until then it rests, as reading a thread's clock is a system call
} stopwatch;

Quality gl_suggested_quality(void) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "Basic Render", "SwiftShader"};
    static const char *const MODEST[] = {"Intel", "Adreno", "Mali", "PowerVR", "Apple GPU"};
    const char *card = driver_card_name();
    for (int i = 0; i < COUNT_OF(SOFTWARE); i++)
        if (strstr(card, SOFTWARE[i]))
            return QUALITY_LOW;
    for (int i = 0; i < COUNT_OF(MODEST); i++)
        if (strstr(card, MODEST[i]))
            return QUALITY_MEDIUM;
    return QUALITY_HIGH;
}

void gl_stopwatch_start(void) {
    if (stopwatch.is_read && stopwatch.depth++ == 0)
        stopwatch.total -= driver_thread_seconds();
}

void gl_stopwatch_stop(void) {
    if (stopwatch.is_read && --stopwatch.depth == 0)
        stopwatch.total += driver_thread_seconds();
}

double gl_seconds_outside(void) {
    stopwatch.is_read = true;
    return driver_thread_seconds() - stopwatch.total;
}

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}

void gl_mode(DrawMode mode) {
    gl_stopwatch_start();
    bool is_body = mode == DRAW_SOLID;
    set_enabled(GL_DEPTH_TEST, mode != DRAW_OVERLAY);
    set_enabled(GL_CULL_FACE, is_body);
    set_enabled(GL_BLEND, mode != DRAW_SOLID);
    glDepthMask(is_body);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_stopwatch_stop();
}

GLuint gl_texture(void) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}
