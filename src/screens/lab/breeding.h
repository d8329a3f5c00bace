// Breeding by hand: pick parents, see their litter, and pick again.
#pragma once

#include "blob/shape.h"
#include "game/screen.h"

// The first litter is that of `mother`, which is copied, and a stranger. `adopt` gets the child that the player keeps.
void breeding_open(Game *game, const Shape *mother, void (*adopt)(void *owner, const Shape *child), void *owner);
