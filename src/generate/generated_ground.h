// The ground of a generated hole: a curved island round its lane, falling from the tee, with a knob at each tile
// corner.
#pragma once

#include "generate/lane.h"
#include "level/level.h"

// With its tee and its cup, perhaps a pond, and nothing else.
Level generate_ground(const Lane *lane, bool wants_pond, Random *random);
// Builds the solution's smaller moves into the ground, so that only its largest are left for the player to make.
void generate_built_in_moves(Level *level, int moves_left);
