// OpenGL's state, and a stopwatch of the time spent in it. Everything in render/ needs a current context, and uses only
// what both OpenGL 3.3 core and WebGL 2 have. What differs between them is in driver_desktop.c and driver_web.c.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <GL/glew.h>
#endif

#include "render/gl/types.h"

// Finds OpenGL's functions, once a context is current.
bool gl_load(Error *error);
// The preset that this graphics card should run well.
Quality gl_suggested_quality(void);

// Once the shaders are built: the compiler holds megabytes, and comes back by itself when it is needed.
void gl_release_compiler(void);

// Wraps calls that make OpenGL work (uploads, draws, clears, the swap, and changes of state, which may flush a draw),
// so that a frame's own time can be told apart. The helpers of render/ already do.
#define GL_TIMED(...)                                                                                                  \
    do {                                                                                                               \
        gl_stopwatch_start();                                                                                          \
        __VA_ARGS__;                                                                                                   \
        gl_stopwatch_stop();                                                                                           \
    } while (0)

void gl_stopwatch_start(void);
void gl_stopwatch_stop(void);
// A clock of this thread's own work, which stands still inside GL_TIMED.
double gl_seconds_outside(void);

// A new texture, bound, with smooth filtering and no wrapping.
GLuint gl_texture(void);

// The same, square, for opacities: a shader reads each as white of that opacity.
GLuint gl_opacity_texture(int size);
// Overwrites a part of one, from a byte for each pixel.
void gl_opacity_patch(GLuint texture, int x, int y, int width, int height, const unsigned char *opacities);

// Sets depth, blending and culling. Set it before drawing; nobody puts it back.
void gl_mode(DrawMode mode);
