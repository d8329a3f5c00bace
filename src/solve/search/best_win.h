// The best robust win so far. A plan takes its place only after a full proof, and then loses any move that it can
// spare.
#pragma once

#include "solve/proof.h"
#include "solve/search/plan.h"

typedef struct BestWin {
    Proof proof;
    const int32_t *start; // borrowed: what plans change
    int move_toll;        // centimetres that a move counts for, beyond its size

    bool exists;
    Plan plan;
    int32_t *offsets; // by handle: the plan's whole edit

    bool is_busy;
    bool was_refused; // the last plan that was offered
    Plan candidate;
    int32_t *candidate_offsets;
    int spared; // which of the best plan's moves the candidate does without, or -1 if it was offered
} BestWin;

BestWin best_win_make(const Playfield *playfield, const int32_t *start, int move_toll);
void best_win_free(BestWin *best);

// What plans are ranked by: the price in centimetres, with a toll for each move and another for a tiny one.
int best_win_cost_of(const BestWin *best, const Plan *plan);
bool best_win_is_beaten_by(const BestWin *best, const Plan *plan);
// Begins the proof of a plan that would beat it. It must not be busy.
void best_win_offer(BestWin *best, const Plan *plan);
// Goes on for about so much work, while it is busy.
void best_win_prove(BestWin *best, int64_t work);
