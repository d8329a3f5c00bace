// What stands on a generated hole: its goals and hazards, a second ball, coins, scenery, and its name.
#pragma once

#include "generate/lane.h"
#include "level/level.h"

// An island round a new lane, with its hazards, perhaps a guard, and a budget that is no hindrance.
// `ease`, from 0 to 1, straightens the lane.
Level generate_draft(World world, int difficulty, double ease, Lane *lane, Random *random);
// Puts the beacons and the cup at the lane's stops. False if one is too near the shore.
bool generate_goals(Level *level, const Lane *lane, int difficulty, Random *random);

// Adds one by the lane, unless the place that it picks is taken.
bool generate_second_tee(Level *level, const Lane *lane, Random *random);
// Gives the second ball a beacon of its own, if the solution anywhere sends it well apart from the first.
bool generate_second_beacon(Level *level);

// Adds only what leaves the solution's roll as it is.
void generate_trimmings(Level *level, const Lane *lane, Random *random);
