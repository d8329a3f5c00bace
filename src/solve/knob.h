// Which of a handle's points to name to a player.
#pragma once

#include "ground/handle.h"

// Finds a knob on show that moves the handle, over the island if there is one. False if none is on show, or the
// index names no handle.
bool knob_of_handle(const Lattice *lattice, int handle, Point *knob);
bool knob_is_over_ground(const Lattice *lattice, Point knob);
