// Joins the loose segments of a rim into closed loops.
#pragma once

#include "ground/curve.h"

// Calls `visit` with the places of each loop, in order, the first not repeated.
void rim_visit_loops(const Segments *rim, void (*visit)(void *context, Places loop), void *context);
