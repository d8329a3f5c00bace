// Letters and icons, each drawn once at each size in pixels into a texture.
#pragma once

#include "render/canvas/icon.h"
#include "render/text/fonts.h"

enum { GLYPH_SHEET_SIZE = 1024, LARGEST_GLYPH = 256 };

typedef struct Glyphs Glyphs;

typedef struct GlyphName {
    Icon icon; // ICON_NONE for a letter, which the next three name
    Face face;
    uint32_t number;
    bool is_shifted; // by half a pixel to the right
    int size;
} GlyphName;

typedef struct Glyph {
    unsigned texture;
    Rect sheet;  // where it is in the texture, in pixels
    Spot offset; // of that from the pen on the baseline
    bool has_colours;
} Glyph;

// NULL on failure; the error names a missing file.
Glyphs *glyphs_create(const char *data_folder, Fonts *fonts, Error *error);
void glyphs_destroy(Glyphs *glyphs);
// That of the glyphs without colours. Its top left corner is opaque, for shapes that need no picture.
unsigned glyphs_texture(const Glyphs *glyphs);

// NULL when a texture is full: draw all that uses the glyphs, clear them, and ask again.
const Glyph *glyphs_find(Glyphs *glyphs, GlyphName name);
void glyphs_clear(Glyphs *glyphs);
