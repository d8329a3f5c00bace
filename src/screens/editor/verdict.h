// What the editor knows of how its hole plays, in one line, and the searches that find it out in the background.
#pragma once

#include "edit/win_search.h"
#include "screens/editor/checks.h"
#include "screens/editor/level_view.h"
#include "screens/editor/open_level.h"

// Start from {.game, .open}.
typedef struct Verdict {
    Game *game;
    OpenLevel *open;

    WinSearch *search; // while it runs, and while the player is asked about its win
    Job *search_job;
    bool has_early_win; // the search has one, and is looking for a cheaper
    bool is_asking;
    FoundWin win; // while asking

    double quiet; // seconds since the level last changed
    KnobCheck one_knob;
    BotCheck bot;
    bool wants_gold_time; // the player has asked for one, and waits for the bot
} Verdict;

// After any change to the level: stops the searches, and forgets what they found.
void verdict_forget(Verdict *verdict);
// Each frame.
void verdict_update(Verdict *verdict, double seconds);
// Starts the search for a win, or stops it at the best win so far. For a Rush course, it proposes a gold time.
void verdict_toggle_search(Verdict *verdict);
// Makes it the level's solution.
void verdict_store_win(Verdict *verdict, const Moves *moves);

// What the checks have found.
void verdict_mark(const Verdict *verdict, Markers *markers);
void verdict_draw(const Verdict *verdict, const LevelView *view, Rect rect);
// The dialog about a win that was found, while there is one.
void verdict_draw_question(Verdict *verdict);

static inline bool verdict_is_searching(const Verdict *verdict) {
    return verdict->search_job != NULL || (verdict->wants_gold_time && !verdict->bot.has_ended);
}
