// Random levels with things of every type mixed, for properties that must hold on all of them.
#pragma once

#include "base/random.h"
#include "level/level.h"

// A railed island with hills, curved walls, surfaces, beacons, doors and two to four balls. With `powered` it also has
// all that can give a ball energy: machines, swells, pipes, pads and blobs.
Level mixed_level(Random *random, bool powered);
