// The level on show, with test rolls that are played a little in each frame: untouched, by its solution, and by the
// one knob that wins, if there is one.
#pragma once

#include "view/attempt/attempt_view.h"
#include "view/attempt/trail.h"

typedef struct TestRoll {
    Attempt *attempt;
    Trail *trail;
    bool fits; // its moves, in the level's ranges
} TestRoll;

// Start from {.shown = attempt_view_make(game)}, and rebuild before any other call.
typedef struct LevelView {
    Level level; // a copy, as of the last rebuild
    Playfield *playfield;
    Attempt *attempt; // it stays at its start
    AttemptView shown;
    TestRoll untouched, solved;
    TestRoll one_knob; // zero until level_view_add_one_knob
    bool rolls_are_outdated;
} LevelView;

// After any change to the level.
void level_view_rebuild(LevelView *view, const Level *level);
// The test rolls wait for the next rebuild.
void level_view_postpone_rolls(LevelView *view);
// Quicker, if only heights and ranges changed: the renderer then remakes only the tiles that moved. It postpones the
// rolls.
void level_view_follow_heights(LevelView *view, const Lattice *lattice);
// Until the next rebuild. It does nothing if there is such a roll already.
void level_view_add_one_knob(LevelView *view, Move move);
void level_view_update(LevelView *view, const Camera *camera, double seconds);
// The rolls' trails, and where blobs go.
void level_view_mark(const LevelView *view, Markers *markers, double time);
void level_view_free(LevelView *view);

// OUTCOME_NONE until it has ended.
static inline Outcome test_roll_outcome(const TestRoll *roll) {
    return roll->attempt->state.outcome;
}

static inline bool test_roll_has_won(const TestRoll *roll) {
    return roll->fits && test_roll_outcome(roll) == OUTCOME_HOLED;
}
