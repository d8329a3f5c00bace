#include "render/gl/target.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "render/gl/gl.h"

// Built in, so that no package needs the library.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

static int losses;

static GLuint attach_renderbuffer(const Target *target, GLenum attachment, GLenum format, int samples) {
    GLuint renderbuffer;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static GLuint attach_texture(const Target *target) {
    GLuint texture = gl_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, target->width, target->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);

    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return texture;
}

bool target_make_antialiased(Target *target, int width, int height, int samples, Error *error) {
    GLint bound;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    *target = (Target){.width = width, .height = height, .losses_before = losses};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (samples > 0)
        target->colour = attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    else
        target->texture = attach_texture(target);
    target->depth = attach_renderbuffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (complete && samples > 0) {
        glGenFramebuffers(1, &target->resolved_framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->resolved_framebuffer);
        target->resolved_colour = attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, bound);
    if (complete)
        return true;
    target_free(target);
    return error_set(error, "the graphics card cannot draw a picture of %dx%d; try a smaller one", width, height);
}

bool target_make(Target *target, int width, int height, Error *error) {
    return target_make_antialiased(target, width, height, 0, error);
}

void target_free(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteFramebuffers(1, &target->resolved_framebuffer);
    glDeleteRenderbuffers(1, &target->resolved_colour);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

void targets_note_loss(void) {
    losses++;
}

bool target_is_lost(const Target *target) {
    return target->framebuffer && target->losses_before != losses;
}

void target_bind(const Target *target) {
    GL_TIMED(glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer));
    glViewport(0, 0, target->width, target->height);
}

static void blit(GLuint from, GLuint to, int width, int height) {
    GL_TIMED(glBindFramebuffer(GL_READ_FRAMEBUFFER, from); glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to));
    GL_TIMED(glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST));
}

void target_copy(const Target *from, const Target *to) {
    GLuint source = from->framebuffer;
    // OpenGL 3.3 resolves samples only between equal formats, and the window's is the driver's choice.
    if (from->resolved_framebuffer && to->framebuffer == 0) {
        blit(source, from->resolved_framebuffer, to->width, to->height);
        source = from->resolved_framebuffer;
    }
    blit(source, to->framebuffer, to->width, to->height);
    target_bind(to);
}

void target_stretch(const Target *from, const Target *to) {
    target_bind(to);
    GL_TIMED(glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer));
    GL_TIMED(glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT,
                               GL_LINEAR));
    target_bind(to);
}

static void append_bytes(void *text, void *bytes, int size) {
    text_append(text, bytes, size);
}

void target_read(const Target *target, unsigned char *rgb) {
    size_t count = (size_t)target->width * target->height;
    unsigned char *rgba = memory_new(count, 4); // WebGL reads no other format
    target_bind(target);
    GL_TIMED(glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, rgba));
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, rgba + 4 * i, 3);
    free(rgba);
}

bool target_save_png(const Target *target, const char *path, Error *error) {
    enum { CHANNELS = 3 };
    unsigned char *pixels = memory_new((size_t)target->width * target->height, CHANNELS);
    target_read(target, pixels);
    Text png = {0};
    stbi_flip_vertically_on_write(1);
    bool ok = stbi_write_png_to_func(append_bytes, &png, target->width, target->height, CHANNELS, pixels, 0)
                  ? file_write(path, png.bytes, png.length, error)
                  : error_set(error, "%s: not enough memory for the picture; try a smaller one", path);
    text_free(&png);
    free(pixels);
    return ok;
}
