// What the editor knows of how its hole plays, found without ever stalling a frame.
#pragma once

#include "platform/job.h"
#include "view/trail.h"

// One roll, played a slice at a time.
typedef struct Trial {
    Attempt *attempt;
    Trail *trail;
    bool fits; // its moves, in the level's ranges
} Trial;

// The course must outlive it.
Trial trial_make(const Playfield *playfield, const Moves *moves);
void trial_advance(Trial *trial);
void trial_free(Trial *trial);

static inline bool trial_has_won(const Trial *trial) {
    return trial->fits && trial->attempt->state.outcome == OUTCOME_HOLED;
}

// The solver at work on a copy of the level. It raises the budget if it must.
typedef struct Quest {
    Job *job;
    Level level;
    bool found; // once the job is done; the win is then the level's solution
    double price;
} Quest;

Quest *quest_start(const Level *level);
// Safe on NULL, and while it runs.
void quest_end(Quest *quest);
