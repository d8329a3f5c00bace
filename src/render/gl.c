#include "render/gl.h"

#include <SDL_timer.h>
#include <stdbool.h>

static struct {
    int depth; // timed calls may nest
    Uint64 started, total;
} stopwatch;

void gl_stopwatch_start(void) {
    if (stopwatch.depth++ == 0)
        stopwatch.started = SDL_GetPerformanceCounter();
}

void gl_stopwatch_stop(void) {
    if (--stopwatch.depth == 0)
        stopwatch.total += SDL_GetPerformanceCounter() - stopwatch.started;
}

double gl_seconds(void) {
    return (double)stopwatch.total / (double)SDL_GetPerformanceFrequency();
}

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}

void gl_mode(DrawMode mode) {
    bool is_body = mode == DRAW_SOLID || mode == DRAW_GLASS;
    set_enabled(GL_DEPTH_TEST, mode != DRAW_OVERLAY);
    set_enabled(GL_CULL_FACE, is_body);
    set_enabled(GL_BLEND, mode != DRAW_SOLID);
    glDepthMask(is_body);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}
