// What the editor knows of how its hole plays, in one line, and the searches that find it out in the background.
#pragma once

#include "edit/win_search.h"
#include "platform/job.h"
#include "screens/editor/level_view.h"
#include "screens/editor/open_level.h"
#include "solve/one_knob.h"

// The sweep for a single knob that wins, on a copy of the level.
typedef struct KnobCheck {
    Level level;
    Playfield *playfield; // NULL until it starts
    OneKnobSweep *sweep;
    Job *job; // while it runs
    bool has_found;
    Move move;
} KnobCheck;

// Start from {.game, .open}.
typedef struct Verdict {
    Game *game;
    OpenLevel *open;

    WinSearch *search; // while it runs, and while the player is asked about its win
    Job *search_job;
    bool is_asking;
    FoundWin win; // while asking

    double quiet; // seconds since the level last changed
    KnobCheck one_knob;
} Verdict;

// After any change to the level: stops the searches, and forgets what they found.
void verdict_forget(Verdict *verdict);
// Each frame.
void verdict_update(Verdict *verdict, double seconds);
// Starts the search for a win, or stops it.
void verdict_toggle_search(Verdict *verdict);
// Makes it the level's solution.
void verdict_store_win(Verdict *verdict, const Moves *moves);

// Rings the knob that wins alone.
void verdict_mark(const Verdict *verdict, Markers *markers);
void verdict_draw(const Verdict *verdict, const LevelView *view, Rect rect);
// The dialog about a win that was found, while there is one.
void verdict_draw_question(Verdict *verdict);

static inline bool verdict_is_searching(const Verdict *verdict) {
    return verdict->search_job != NULL;
}
