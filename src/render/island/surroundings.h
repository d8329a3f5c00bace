// What surrounds an island and plays no part: islets with each world's plants, and the basin that holds its sea.
#pragma once

#include "level/level.h"
#include "render/mesh/solids.h"

enum { SHORE_POINTS = 40 };

// `island` holds the level's ground.
void scenery_add(Solids *solids, const Level *level, Box island);
// A round lawn on a rock, whose top is at `at`.
void scenery_add_islet(Solids *solids, World world, Vec3 at, double radius, int sides);
// A point of the sea's shore, or `beyond` it, counter-clockwise from above.
Vec2 scenery_shore(Box island, int index, double beyond);
