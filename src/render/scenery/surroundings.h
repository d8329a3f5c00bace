// The islets that float about an island, with each world's scenery on them.
#pragma once

#include "level/level.h"
#include "render/island/hull.h"
#include "render/mesh/solids.h"

// `bounds` holds the level's ground.
void surroundings_add(Solids *solids, const Level *level, const Hull *hull, Box bounds);
// A round lawn of radius 1 on a rock.
void surroundings_add_islet(Solids *solids, World world, Placement at, int sides);
