// A model for each kind of scenery, at size 1, standing on the origin and facing +z. `colour` is its kind's.
#pragma once

#include "render/mesh/solids.h"

typedef void Model(Solids *solids, Placement at, Colour colour);

#define BARK ((Colour)HEX(0x8a5a3c))
#define CREAM ((Colour)HEX(0xfff1d6))
#define IRON ((Colour)HEX(0x474a66))
#define LAVA ((Colour)HEX(0xff7a1e))

// plants.c
Model model_tree, model_pine, model_palm, model_bush, model_flowers, model_mushroom;
// A rounded lump of radius 1 about the origin.
Model model_lump;

// minerals.c
Model model_rock, model_crystal, model_volcano;

// buildings.c
Model model_lamp, model_sign, model_hut, model_gear, model_chimney;
// A wheel of radius 1 with so many teeth, about the y axis.
void model_cog(Solids *solids, Placement at, int teeth, Colour colour);
