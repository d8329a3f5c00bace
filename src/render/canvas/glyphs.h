// Letters and icons, each drawn once at each size in pixels into one texture.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "render/canvas/icon.h"

#include <stdint.h>

enum { GLYPH_SHEET_SIZE = 1024, LARGEST_GLYPH = 256 };

typedef struct Glyphs Glyphs;

typedef enum Face { FACE_MEDIUM, FACE_BOLD, FACE_ICONS } Face;

typedef struct Glyph {
    Rect sheet;  // where it is in the texture, in pixels
    Spot offset; // of that from the pen on the baseline
} Glyph;

// NULL on failure; the error names a missing file.
Glyphs *glyphs_create(const char *data_folder, Error *error);
void glyphs_destroy(Glyphs *glyphs);
void glyphs_add_fallback(Glyphs *glyphs, const char *path);
// Its top left corner is opaque, for shapes that need no picture.
unsigned glyphs_texture(const Glyphs *glyphs);

// How far a letter moves the pen, at size 1.
double glyphs_advance(Glyphs *glyphs, Face face, uint32_t code);
// For FACE_ICONS the code is an Icon. NULL when the texture is full: draw all that uses it, clear it, and ask again.
const Glyph *glyphs_find(Glyphs *glyphs, Face face, uint32_t code, int size);
void glyphs_clear(Glyphs *glyphs);
