// Changes which tiles a level has, their size and their degree. Each change keeps the ground's shape and
// what stands on it, as far as it can. One that would pass a limit returns false, and changes nothing.
#pragma once

#include "level/level.h"

// A gentle slope with a tee and a cup, whose knobs are the corners of its tiles: they make real hills.
Level tiles_new_level(void);

// A tile just off the map grows the map that way, and an outer row that is left empty goes. `shift` is how far that
// has moved every place. The last tile cannot be taken.
bool tiles_set(Level *level, Tile tile, bool solid, Vec2 *shift);
bool tiles_set_size(Level *level, double size);
// The solution names points that are no more, so it is dropped.
bool tiles_set_degree(Level *level, int degree);
