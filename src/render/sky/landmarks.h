// The one great sight of each world, far off on an islet of its own.
#pragma once

#include "level/kinds.h"
#include "render/mesh/solids.h"

// The islet has a radius of 1, and its front is +z. `time` turns whatever moves.
void landmark_add(Solids *solids, World world, Placement at, double time);
