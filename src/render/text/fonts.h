// The fonts: the game's own, those in fonts/extra, and the system's. Each is opened when a letter first needs it.
// One that is missing or damaged is named once on standard error, and the next stands in.
#pragma once

#include "base/font_search.h"
#include "base/rect.h"
#include "render/gl/picture.h"

typedef struct Fonts Fonts;

// A font that is open, in one weight.
typedef struct Face {
    unsigned char font;
    bool thickened; // it stands in for a bold one
} Face;

// NULL if there is no font at all.
Fonts *fonts_create(const char *data_folder, FontSearch *search, Error *error);
void fonts_destroy(Fonts *fonts);

// A letter, with the marks that must come from the same font.
typedef struct FaceWish {
    const uint32_t *letters;
    int count;
    bool bold;
    bool emoji;
    bool system_first; // before fonts/extra
} FaceWish;

// The first that has all the letters, or else the first letter, or else the game's own.
Face fonts_choose(Fonts *fonts, FaceWish wish);
// Whether a font that comes with the game has it.
bool fonts_ship_with(Fonts *fonts, uint32_t letter);

// It measures in FONT_UNITS to the size.
enum { FONT_UNITS = 2048 };
struct hb_font_t *fonts_for_shaping(const Fonts *fonts, Face face);

typedef struct GlyphPicture {
    Picture picture; // with its opacity multiplied in; empty if there is nothing to draw
    Spot offset;     // of its top left corner from the pen
    bool has_colours;
} GlyphPicture;

// `size` is in pixels, and `shift` moves the glyph to the right by a part of one.
GlyphPicture fonts_draw(Fonts *fonts, Face face, uint32_t glyph, int size, double shift);
