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

extern const Palette PALETTES[WORLD_COUNT];

Colour blob_colour(BlobKind kind);
Colour pad_colour(PadKind kind);
