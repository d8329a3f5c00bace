// OpenGL 3.3 core.
#include <SDL_timer.h>
#include <time.h>

#include "render/gl/driver.h"

const char SHADER_HEADER[] = "#version 330 core\n";

bool gl_load(Error *error) {
    GLenum status = glewInit();
    // Wayland and EGL have no GLX display, and need none.
    return ((status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY) && GLEW_VERSION_3_3) ||
           error_set(error, "the game needs OpenGL 3.3, which the graphics driver does not offer; update the driver");
}

const char *driver_card_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

void gl_release_compiler(void) {
    if (GLEW_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
}

// A software driver's threads take the processor from this one, and that is not the game's work. Windows counts a
// thread's time only in steps longer than a frame, so there it is the time that passes.
double driver_thread_seconds(void) {
#ifdef _WIN32
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
#else
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
#endif
}

GLuint gl_opacity_texture(int size) {
    GLuint texture = gl_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size, size, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, (GLint[]){GL_RED, GL_RED, GL_RED, GL_RED});
    return texture;
}

void gl_opacity_patch(GLuint texture, int x, int y, int width, int height, const unsigned char *opacities) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    GL_TIMED(glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, opacities));
}
