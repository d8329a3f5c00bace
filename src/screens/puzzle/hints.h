// Hints for the player who asks: the level's tip, then a knob and its direction, then its height.
#pragma once

#include "platform/jobs/job.h"
#include "solve/hint.h"

typedef enum HintStage {
    HINT_NONE,
    HINT_TIP,
    HINT_THINKING,
    HINT_DIRECTION,
    HINT_AMOUNT,
    HINT_ROLL,
    HINT_NOT_FOUND
} HintStage;

// Start from {0}.
typedef struct Hints {
    HintStage stage;
    Hint hint; // in the stages that name a knob
    bool tip_was_shown;
    bool seeks_par;  // the player has a dear win, and has asked for a cheaper one
    uint64_t others; // a hash of the edit but for the hinted handle: while it holds, the player is following the hint
    uint64_t asked;  // a hash of the whole edit at the last ask
    HintSearch *search;
    Job *job; // while the search runs
} Hints;

// The edit that hints are about.
typedef struct HintSubject {
    const Attempt *attempt; // has the edit
    const Result *roll;     // what it comes to; NULL while that is not known, or a knob is held
} HintSubject;

// Tells one stage more. The search never stalls a frame.
void hints_ask(Hints *hints, HintSubject subject);
// Once a frame while sculpting: takes in what the search found, and moves on when the hinted knob is about right.
void hints_update(Hints *hints, HintSubject subject);
// Before the playfield goes.
void hints_free(Hints *hints);

static inline bool hints_name_knob(const Hints *hints) {
    return hints->stage == HINT_DIRECTION || hints->stage == HINT_AMOUNT;
}

// For an edit that wins: whether asking again would lead to one with more stars.
bool hints_know_cheaper(const Hints *hints, const Attempt *attempt);
// The centimetres by which the hinted knob must still rise.
int hints_rise(const Hints *hints, const Ground *edit);
