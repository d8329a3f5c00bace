// Where things that move by themselves are at a time. Each is a function of the seconds since the start alone, so the
// tick, the preview and the picture agree.
#pragma once

#include "level/things.h"

// From 0 to 1 and back in each period, by a smoothstep each way.
double swing_at(Cycle cycle, double seconds);
// How fast that changes, a second.
double swing_rate(Cycle cycle, double seconds);

// How far a sliding wall is from where the level has it.
Vec2 wall_shift(const Wall *wall, double seconds);
// Where an arm points, of length 1.
Vec2 spinner_arm(const Spinner *spinner, int arm, double seconds);
