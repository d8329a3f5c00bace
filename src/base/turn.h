// Angles as shares of a whole turn, with a sine of our own that gives the same bits everywhere.
#pragma once

#include "base/vec.h"

// Of length 1: east at 0, and south at a quarter.
Vec2 turn_direction(double turns);
