// How much a knob moves the ground at a place.
#pragma once

#include "level/level.h"

// The metres by which the ground there rises when the point is raised by one. Near a twin it is negative.
double influence_at(const Lattice *lattice, Point point, Vec2 place);
// The free point that raises the ground there most. False if none moves it noticeably.
bool influence_strongest(const Level *level, Vec2 place, Point *point);
