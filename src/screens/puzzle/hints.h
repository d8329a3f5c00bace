// Hints for the player who asks: first a point, then its direction, then its amount. The search never stalls a frame.
#pragma once

#include "platform/job.h"
#include "solve/hint.h"

typedef enum HintDetail { HINT_NONE, HINT_POINT, HINT_DIRECTION, HINT_AMOUNT, HINT_ROLL, HINT_NOT_FOUND } HintDetail;

// Start from {0}.
typedef struct Hints {
    HintSearch *search;
    Job *job; // while the search runs
    HintDetail detail;
    Hint hint;
    uint64_t others; // a hash of the edit but for the hinted handle: while it holds, the player is following the hint
    uint64_t missed; // a hash of the last edit that came close and lost, so that it is played only once
} Hints;

void hints_ask(Hints *hints, const Attempt *attempt);
// Once a frame while sculpting. True when there is something new to hear.
bool hints_update(Hints *hints, const Attempt *attempt);
// While no point is held: once the hinted one is about right, the hint passes to the next.
void hints_move_on(Hints *hints, const Attempt *attempt);
// Before the course goes.
void hints_free(Hints *hints);
