// Hints: a way to win from where the player stands.
#pragma once

#include "solve/solve.h"

// The next thing to change.
typedef struct Hint {
    int handle;
    int32_t offset; // to set it to
    int remaining;  // how many more handles must change after this one
} Hint;

typedef struct HintSearch HintSearch;

// `offsets` is the player's edit, which is copied. The course must outlive the search.
HintSearch *hint_search_create(const Playfield *playfield, const int32_t *offsets);
void hint_search_destroy(HintSearch *search);
// Does one solver_step. Returns true once it has finished, which takes about a second of steps, or several
// if the level has no solution.
bool hint_search_step(HintSearch *search);
// The winning edit to lead the player to, by handle: their own if it earns three stars, their own finished if that
// is cheap, else the level's solution. NULL if none was found. It lasts as long as the search.
const int32_t *hint_search_goal(const HintSearch *search);

// The largest difference between an edit and the goal. False if there is none.
bool hint_next(const Lattice *lattice, const int32_t *offsets, const int32_t *goal, Hint *hint);
