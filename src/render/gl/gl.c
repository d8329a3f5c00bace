#include "render/gl/gl.h"

#include <SDL_timer.h>
#include <stdbool.h>
#include <time.h>

static struct {
    int depth; // timed calls may nest
    double total;
    bool is_read; // until then it rests, as reading a thread's clock is a system call
} stopwatch;

bool gl_load(Error *error) {
    GLenum status = glewInit();
    // Wayland and EGL have no GLX display, and need none.
    return ((status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY) && GLEW_VERSION_3_3) ||
           error_set(error, "the game needs OpenGL 3.3, which the graphics driver does not offer; update the driver");
}

Quality gl_suggested_quality(void) {
    const char *card = (const char *)glGetString(GL_RENDERER);
    if (SDL_strstr(card, "llvmpipe") || SDL_strstr(card, "softpipe") || SDL_strstr(card, "Basic Render"))
        return QUALITY_LOW;
    return SDL_strstr(card, "Intel") ? QUALITY_MEDIUM : QUALITY_HIGH;
}

void gl_release_compiler(void) {
    if (GLEW_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
}

// A software driver's threads take the processor from this one, and that is not the game's work. Windows counts a
// thread's time only in steps longer than a frame, so there it is the time that passes.
static double thread_seconds(void) {
#ifdef _WIN32
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
#else
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
#endif
}

void gl_stopwatch_start(void) {
    if (stopwatch.is_read && stopwatch.depth++ == 0)
        stopwatch.total -= thread_seconds();
}

void gl_stopwatch_stop(void) {
    if (stopwatch.is_read && --stopwatch.depth == 0)
        stopwatch.total += thread_seconds();
}

double gl_seconds_outside(void) {
    stopwatch.is_read = true;
    return thread_seconds() - stopwatch.total;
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
