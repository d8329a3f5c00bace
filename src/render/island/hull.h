// The convex shape that an island fills, for what lies around it.
#pragma once

#include "ground/curve.h"

enum { HULL_SIDES = 48 };

// Its sides face every way, clockwise from north as seen from above.
typedef struct Hull {
    Vec2 middle;
    Vec2 farthest[HULL_SIDES]; // that way
} Hull;

Hull hull_of(const Segments *rim);
// A place `margin` metres out from that side. The index wraps round.
Vec2 hull_place(const Hull *hull, int index, double margin);
