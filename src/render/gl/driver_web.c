// WebGL 2.
#include <SDL_timer.h>

#include "base/memory.h"
#include "render/gl/driver.h"

const char SHADER_HEADER[] =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2DShadow;\n";

// In web/bridge.js. GL_RENDERER names only the browser.
const char *browser_card_name(void);

bool gl_load(Error *error) {
    (void)error;
    return true;
}

const char *driver_card_name(void) {
    return browser_card_name();
}

void gl_release_compiler(void) {}

double driver_thread_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// There is no swizzle, so each opacity is stored twice: as the brightness and as the alpha.
GLuint gl_opacity_texture(int size) {
    GLuint texture = gl_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, size, size, 0, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, NULL);
    return texture;
}

void gl_opacity_patch(GLuint texture, int x, int y, int width, int height, const unsigned char *opacities) {
    unsigned char *pairs = NEW(unsigned char, 2 * width * height);
    for (int i = 0; i < 2 * width * height; i++)
        pairs[i] = opacities[i / 2];
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    GL_TIMED(glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, pairs));
    free(pairs);
}
