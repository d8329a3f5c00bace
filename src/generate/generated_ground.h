// The ground of a generated hole: a band of tiles that winds downhill from the tee.
#pragma once

#include "base/random.h"
#include "level/level.h"

// With its tee and rails, every handle fixed, a shut-away cup that is the caller's to move, and nothing else.
Level generate_ground(int difficulty, Random *random);
