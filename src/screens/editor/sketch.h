// A curve that is being drawn, by clicks or in one stroke. It is no part of the level until it is finished.
#pragma once

#include "screens/editor/pointing.h"

// Start from {0}.
typedef struct Sketch {
    Places places;
    bool is_held;
    bool is_one_stroke; // the button has been down since its first place
    bool is_closed;
} Sketch;

// Adds places, on a grid of so many metres. True once the player has finished it.
bool sketch_follow(Sketch *sketch, const Pointing *pointing, const Level *level, double grid);
void sketch_mark(const Sketch *sketch, const Pointing *pointing, const Level *level, bool smooth, Markers *markers);
void sketch_clear(Sketch *sketch);
