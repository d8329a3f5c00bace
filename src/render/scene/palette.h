// The colours that tell the worlds apart.
#pragma once

#include "level/level.h"
#include "render/colour.h"

typedef struct Palette {
    Colour lawn, rough; // ground that moves, and ground that is fixed
    Colour soil, rock, wall, trim;
    Colour shallow, deep; // water
    Colour zenith, horizon, nebula, planet, planet_band;
    Colour sun, sky_light, bounce_light;
    Colour leaf, blossom; // of the scenery
} Palette;

#define BEACON_COLOUR ((Colour)HEX(0x7df3ff)) // of one that any ball may light

extern const Palette PALETTES[WORLD_COUNT];

static inline Colour blob_colour(BlobKind kind) {
    return colour_hex(BLOB_KINDS[kind].kind.colour);
}

static inline Colour pad_colour(PadKind kind) {
    return colour_hex(PAD_KINDS[kind].kind.colour);
}

// Of the ball of that index, where there are several.
Colour ball_colour(int index);
