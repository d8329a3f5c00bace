// The editor's search for a win and its par. It is bounded by effort and not by the clock, so one level gives one par
// on any machine. It works on a copy of the level, a step at a time.
#pragma once

#include "level/level.h"

typedef struct WinSearch WinSearch;

typedef struct FoundWin {
    Moves moves; // owned
    double price;
    bool is_improving; // more effort may well find a cheaper one
} FoundWin;

// `effort` is in about seconds of a desktop processor. If that finds nothing within the level's budget, the search
// starts again with a larger one, twice at most.
WinSearch *win_search_create(const Level *level, double effort);
// Safe on NULL.
void win_search_destroy(WinSearch *search);

// True once it has finished.
bool win_search_step(WinSearch *search);
// Lets a finished search go on for as much effort again.
void win_search_extend(WinSearch *search);
// False if it has none.
bool win_search_result(const WinSearch *search, FoundWin *win);

typedef struct SearchProgress {
    int percent; // of the present effort that is spent
    bool has_win;
} SearchProgress;

// Any thread may ask.
SearchProgress win_search_progress(const WinSearch *search);
