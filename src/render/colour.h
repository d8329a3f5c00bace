// Colours as a screen shows them (sRGB), each part from 0 to 1. Alpha is not multiplied in.
#pragma once

typedef struct Colour {
    float r, g, b, a;
} Colour;

// An initialiser, so that tables can use it: HEX(0xff8800).
#define HEX(code)                                                                                                      \
    { ((code) >> 16 & 255) / 255.0F, ((code) >> 8 & 255) / 255.0F, ((code)&255) / 255.0F, 1 }

static inline Colour colour_hex(unsigned code) {
    return (Colour)HEX(code);
}

#define WHITE ((Colour)HEX(0xffffff))

// The same colour, `opacity` times as opaque.
static inline Colour colour_fade(Colour colour, double opacity) {
    colour.a *= (float)opacity;
    return colour;
}

static inline Colour colour_shade(Colour colour, double brightness) {
    float by = (float)brightness;
    return (Colour){colour.r * by, colour.g * by, colour.b * by, colour.a};
}

static inline Colour colour_mix(Colour from, Colour to, double share) {
    float t = (float)share, s = 1 - t;
    return (Colour){from.r * s + to.r * t, from.g * s + to.g * t, from.b * s + to.b * t, from.a * s + to.a * t};
}

// A colour as a vertex carries it.
typedef struct Rgba {
    unsigned char r, g, b, a;
} Rgba;

static inline unsigned char colour_byte(float part) {
    return (unsigned char)((part < 0 ? 0 : part > 1 ? 1 : part) * 255 + 0.5F);
}

static inline Rgba colour_pack(Colour colour) {
    return (Rgba){colour_byte(colour.r), colour_byte(colour.g), colour_byte(colour.b), colour_byte(colour.a)};
}
