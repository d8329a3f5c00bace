// The one visual language: night-blue glass, cream words, a lawn-green way forward and a golden focus.
#pragma once

#include "render/canvas/canvas.h"

#define UI_INK colour_hex(0xfff8ec)   // words
#define UI_DIM colour_hex(0xaab4dc)   // words that matter less
#define UI_NIGHT colour_hex(0x0d1030) // wells, shadows, and words on a bright ground
#define UI_PANEL colour_hex(0x1b2150)
#define UI_RAISED colour_hex(0x38438a) // what can be pressed
#define UI_GREEN colour_hex(0x7be05a)  // the way forward; good news
#define UI_GOLD colour_hex(0xffcf48)   // the focus, stars and coins
#define UI_RED colour_hex(0xff8f88)    // danger; bad news
#define UI_BLUE colour_hex(0x62c8ff)   // hints

// In canvas units.
enum { UI_MARGIN = 24, UI_PADDING = 20, UI_GAP = 10, UI_ROW = 48, UI_RADIUS = 14 };
enum { UI_SMALL_GAP = 5, UI_SMALL_ROW = 36 };
enum { UI_PHONE_SIDE = 512, UI_PHONE_MARGIN = 12 };
// The least size of what a finger must hit.
enum { UI_FINGER_POINTS = 44 };

#define TEXT_TITLE ((TextStyle){.size = 40, .colour = UI_INK, .bold = true})
#define TEXT_HEADING ((TextStyle){.size = 26, .colour = UI_INK, .bold = true})
#define TEXT_LABEL ((TextStyle){.size = 20, .colour = UI_INK, .bold = true})
#define TEXT_BODY ((TextStyle){.size = 20, .colour = UI_INK, .wrap = true})
#define TEXT_CAPTION ((TextStyle){.size = 16, .colour = UI_DIM, .bold = true})

static inline TextStyle text_aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

static inline TextStyle text_centred(TextStyle style) {
    return text_aligned(style, ALIGN_CENTRE);
}

static inline TextStyle text_coloured(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

static inline TextStyle text_sized(TextStyle style, double size) {
    style.size = size;
    return style;
}

static inline TextStyle text_shadowed(TextStyle style) {
    style.shadow = true;
    return style;
}
