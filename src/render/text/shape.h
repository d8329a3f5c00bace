// Turns UTF-8 into placed glyphs: FriBidi finds the directions, HarfBuzz joins and kerns, and libunistring finds where
// a line may break. Lengths are in sizes, so one result serves every size.
#pragma once

#include "render/text/fonts.h"

typedef struct ShapedGlyph {
    uint32_t number; // in its font
    float x, y;      // from the left end of its cluster's baseline; y grows downward
} ShapedGlyph;

// What is never parted: a letter with its marks, a ligature, a syllable, an emoji.
typedef struct Cluster {
    int start; // in the text, in bytes
    int first_glyph, glyph_count;
    float width;
    Face face;
    signed char level; // of nested directions; an odd one runs from right to left
    bool may_start_line;
    bool is_space;
    bool is_line_break;
} Cluster;

typedef struct Shaped {
    Cluster *clusters; // in the order of reading, and one more that holds only the text's end
    int count;
    ShapedGlyph *glyphs;
    double width;       // as one line
    double widest_word; // between two places where a line may break
    bool has_right_to_left;
    bool starts_at_right; // by its first letter that has a direction
} Shaped;

// Control characters become spaces. What follows the first MAX_SHAPED_LETTERS is left out.
enum { MAX_SHAPED_LETTERS = 8192 };
Shaped shape_text(Fonts *fonts, const char *text, bool bold);
void shaped_free(Shaped *shaped);

// Fills `order` with the numbers of the clusters from `first` up to `end`, as they stand from left to right.
void shaped_order(const Shaped *shaped, int first, int end, int *order);
