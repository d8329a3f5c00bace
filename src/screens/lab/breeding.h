// Breeding by hand: pick parents, see their children, and pick again.
#pragma once

#include "game/routes/lab.h"

// The first children are those of `mother`, which is copied, and a stranger. The taker gets the one that is kept.
void breeding_open(Game *game, const Shape *mother, BodyTaker taker);
