// Somewhere to draw: the window, or a texture.
#pragma once

#include "base/error.h"
#include "render/gl/types.h"

typedef struct Target {
    GLuint framebuffer; // 0 for the window
    GLuint texture;     // its first row is the picture's bottom one; 0 for the window, and when antialiased
    GLuint colour, depth;
    GLuint resolved_framebuffer; // when antialiased: a step on the way to the window
    GLuint resolved_colour;
    int width, height; // pixels
    int losses_before; // of the context, when it was made
} Target;

// A texture with a depth buffer. Fails if the graphics card cannot make one of that size.
bool target_make(Target *target, int width, int height, Error *error);
// The same with `samples` a pixel, to be read by target_copy alone. Fails if the card has no antialiasing.
bool target_make_antialiased(Target *target, int width, int height, int samples, Error *error);
// Safe on a zeroed target, and leaves one.
void target_free(Target *target);
// A browser may take all that OpenGL holds away. A target made before that must be freed, and made and drawn again.
void targets_note_loss(void);
bool target_is_lost(const Target *target);

// From now on, drawing goes to all of it.
void target_bind(const Target *target);
// Fills a target with the colours at the bottom left of one that is at least as large, and leaves it bound.
void target_copy(const Target *from, const Target *to);
// Fills a target with all of a smaller one, which is not antialiased, and leaves it bound.
void target_stretch(const Target *from, const Target *to);
// Three bytes a pixel, from the bottom row up.
void target_read(const Target *target, unsigned char *rgb);
// Saves what it holds; for the window, that is what was drawn since the last swap.
bool target_save_png(const Target *target, const char *path, Error *error);
