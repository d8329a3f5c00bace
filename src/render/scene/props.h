// What stands and lies on the ground and is made anew for each picture: ball, flag, coins, pads, arrows and shadows.
#pragma once

#include "render/scene/moment.h"
#include "render/scene/solids.h"
#include "render/scene/sprites.h"

// Start from {0}.
typedef struct Props {
    Solids solids;
    Sprites decals;
    Stand ball; // as it has turned so far
} Props;

void props_build(Props *props, const Viewpoint *view, const Moment *moment);
void props_free(Props *props);
