// The rock under an island: a lip of turf, a band of soil, and strata that taper to hanging points.
#pragma once

#include "ground/curve.h"
#include "render/mesh/solids.h"
#include "render/scene/palette.h"

typedef struct Cliff {
    const Palette *palette;
    const Lattice *ground; // whose edge it hangs from; NULL for level ground at `height`
    double height;
    double depth;   // of the rock, in metres
    double spacing; // between its columns
    int strata;     // how many of them to build, from the top, where the rest could not be seen; 0 for all
} Cliff;

// How deep the soil reaches, which rises with the ground. The rock under it does not.
double cliff_soil_depth(const Cliff *cliff);
// `loop` has the ground on its right, as seen from above.
void cliff_add(Solids *solids, const Cliff *cliff, Places loop);
