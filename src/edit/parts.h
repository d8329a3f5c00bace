// The parts of a thing that can be dragged on the map: its places, the tips of its arrows, and its rim.
// They are found from its fields, so a new type of thing has them too.
#pragma once

#include "edit/things.h"

#define FINEST_GRID 0.05 // metres

typedef struct Part {
    Thing thing;
    const Field *field; // NULL for the whole thing
    int index;          // in a list of places
} Part;

static inline Part part_whole(Thing thing) {
    return (Part){thing, NULL, 0};
}

#define NO_PART part_whole(NO_THING)

bool part_exists(const Level *level, Part part);
// Whether it is somewhere that the thing stands or goes, rather than an arrow's tip or a rim.
bool part_is_place(Part part);
// Start from the whole. False after the last.
bool part_next(const Level *level, Part *part);
bool part_next_place(const Level *level, Part *part);

// For the whole, its first place.
Vec2 part_place(const Level *level, Part part);
// Where an arrow starts, or the middle of a rim.
Vec2 part_origin(const Level *level, Part part);

// To the nearest multiple of `grid`, in whole millimetres.
Vec2 place_snapped(Vec2 place, double grid);
// Whatever comes of it: the caller must see that the level stays sound.
void part_put(Level *level, Part part, Vec2 place);
// False, with nothing changed, if it is there already or the level would not be sound.
bool part_move(Level *level, Part part, Vec2 place);
