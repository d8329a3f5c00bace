// A set of a level's things, and what can be done to all of them at once.
#pragma once

#include "edit/parts.h"

// Start from {0}. A thing that is no longer in the level counts as not selected.
typedef struct Selection {
    bool has[THING_LEVEL + 1][MAX_LIST];
} Selection;

void selection_clear(Selection *selection);
void selection_set(Selection *selection, Thing thing, bool selected);
bool selection_has(const Selection *selection, Thing thing);
// Every thing, but not the level's own outline and route.
void selection_add_all(Selection *selection, const Level *level);
// Start from NO_THING. False after the last.
bool selection_next(const Selection *selection, const Level *level, Thing *thing);
int selection_count(const Selection *selection, const Level *level);
// NO_THING if it is empty.
Thing selection_first(const Selection *selection, const Level *level);

// Every place of every selected thing, in a fixed order. The caller frees them.
Places selection_places(const Selection *selection, const Level *level);
// The middle of the box around those.
Vec2 selection_middle(const Selection *selection, const Level *level);
// Puts them at `scale` times those places, plus `shift`, whatever comes of it.
void selection_put(const Selection *selection, Level *level, Places places, double scale, Vec2 shift);

// Each of these returns false, with nothing changed, if the level would not be sound.

// `start` is what selection_places gave before the first move.
bool selection_move(const Selection *selection, Level *level, Places start, Vec2 shift);
bool selection_snap(const Selection *selection, Level *level, double grid);

typedef enum Mirror { MIRROR_EAST_WEST, MIRROR_NORTH_SOUTH } Mirror;

// Places, arrows and ways of turning, about a line through `middle`.
bool selection_mirror(const Selection *selection, Level *level, Mirror mirror, Vec2 middle);

// With whatever depends on them. Empties the selection, and returns whether any went.
bool selection_delete(Selection *selection, Level *level);
