// The sea of a level that has water: a basin of rock that holds the whole island.
#pragma once

#include "render/island/hull.h"
#include "render/island/lawn.h"

#define SEA_MARGIN 1.5 // metres from the island to the shore

// The water, as ground that lies under it everywhere and shoals toward the shore.
void sea_fill(Buffer *buffer, const Hull *hull, double water);
void sea_add_basin(Solids *solids, const Hull *hull, const Level *level, double depth);
