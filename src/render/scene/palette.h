// The colours that tell the worlds apart, and those of the things that are alike in all of them.
#pragma once

#include "level/level.h"
#include "render/colour.h"

// As shaders/frame.glsl lays it out.
typedef struct Palette {
    Colour lawn, rough; // ground that moves, and ground that is fixed
    Colour soil, rock, vein, wall, trim;
    Colour shallow, deep, foam; // water
    Colour zenith, horizon, nebula;
    Colour sun, sky_light, bounce_light;
    Colour leaf, blossom; // of tufts
    float seams;          // 0 to 1: how plainly fixed ground is laid in plates
    float cloud_layers;   // bands of the nebula, from top to bottom...
    float cloud_folds;    // ...and how much they wind
    float stars;          // 0 to 1
} Palette;

#define BEACON_COLOUR ((Colour)HEX(0x7df3ff)) // of one that any ball may light
#define GOLD ((Colour)HEX(0xffcf48))
#define INK ((Colour)HEX(0x141838))

extern const Palette PALETTES[];

static inline Colour blob_colour(BlobKind kind) {
    return colour_hex(BLOB_KINDS[kind].kind.colour);
}

static inline Colour pad_colour(PadKind kind) {
    return colour_hex(PAD_KINDS[kind].kind.colour);
}

// Of the ball of that index, where there are several.
Colour ball_colour(int index);
// Of the pipe of that index.
Colour pipe_colour(int index);
