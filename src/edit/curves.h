// Draws and bends the line through a thing's places: a wall, an outline, a blob's path, or a route.
#pragma once

#include "edit/parts.h"

// Appends the line. It has no segments for a thing with one place.
void curve_add_segments(const Level *level, Thing thing, Segments *segments);
// Whether the thing's list of places, once it has one, always returns to its start.
bool curve_is_outline(Thing thing);
// Whether its type has a list that can take the place of its ends or its circle.
bool curve_is_alternative(Thing thing);
// Halfway along the line from each place to the next. None unless it can be bent there. The caller frees them.
Places curve_middles(const Level *level, Thing thing);

// Each of these returns false or NO_PART, with nothing changed, if the level would not be sound.

// Gives the thing a copy of these places as its list, and makes it smooth if it can be. A new outline of the island
// settles the things that it leaves out.
bool curve_set(Level *level, Thing thing, Places places, bool closed);
// Turns a straight wall into a path, or a circle into an outline.
bool curve_convert(Level *level, Thing thing);
// Adds a place at that one of curve_middles, and returns it.
Part curve_bend(Level *level, Thing thing, int middle);
// Adds one at every middle of the smooth curve through the places: for a path that is walked in straight lines.
bool curve_round_off(Level *level, Thing thing);
// Also false if too few would be left.
bool curve_remove_place(Level *level, Part part);
