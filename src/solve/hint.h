// Hints: a way to win from where the player stands, one knob at a time.
#pragma once

#include "solve/solve.h"

// The next thing to change.
typedef struct Hint {
    Point point;     // a knob on show
    int centimetres; // what that knob should read
    int change;      // centimetres to raise it by, to get there
    int handle;      // that it moves
    int32_t offset;  // to set that handle to
    int remaining;   // how many more handles must change after this one
} Hint;

typedef struct HintSearch HintSearch;

// `offsets` is the player's edit, which is copied. The playfield must outlive the search.
HintSearch *hint_search_create(const Playfield *playfield, const int32_t *offsets);
void hint_search_destroy(HintSearch *search);
// Begins again from another edit. It keeps to its earlier goal, unless the player has strayed from that.
void hint_search_restart(HintSearch *search, const int32_t *offsets);
// Takes about STEP_WORK. Returns true once it has finished: within 0.15 s of work if the level's solution wins,
// and else within 4 s.
bool hint_search_step(HintSearch *search);
int64_t hint_search_work(const HintSearch *search);

// The winning edit to lead the player to, by handle: their own if it wins, their own mended if that is quick and
// not dear, else the level's solution. NULL if none was found. It lasts until the search restarts.
const int32_t *hint_search_goal(const HintSearch *search);
// Of the differences between an edit and the goal, the one that the balls meet first. False if there is none, and
// then it is time to roll; also if there is no goal.
bool hint_search_next(const HintSearch *search, const int32_t *offsets, Hint *hint);
