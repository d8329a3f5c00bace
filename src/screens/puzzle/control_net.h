// Shows how the ground is made: a tile's control net, and de Casteljau's construction of one moving place on it.
#pragma once

#include "render/scene/markers.h"

void net_draw(Markers *markers, const Lattice *lattice, Tile tile, double time);
