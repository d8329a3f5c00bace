#include "solve/search/best_win.h"

#include "base/memory.h"

enum { TINY_MOVE = 8, TINY_MOVE_TOLL = 6 }; // centimetres

BestWin best_win_make(const Playfield *playfield, const int32_t *start, int move_toll) {
    int count = lattice_count(&playfield->level->lattice);
    return (BestWin){.proof = proof_make(playfield),
                     .start = start,
                     .move_toll = move_toll,
                     .offsets = memory_copy(start, count, sizeof *start),
                     .candidate_offsets = memory_copy(start, count, sizeof *start)};
}

void best_win_free(BestWin *best) {
    proof_free(&best->proof);
    free(best->offsets);
    free(best->candidate_offsets);
}

int best_win_cost_of(const BestWin *best, const Plan *plan) {
    int cost = plan_price(plan) + best->move_toll * plan->count;
    for (int i = 0; i < plan->count; i++)
        if (abs(plan->changes[i].centimetres) < TINY_MOVE)
            cost += TINY_MOVE_TOLL;
    return cost;
}

bool best_win_is_beaten_by(const BestWin *best, const Plan *plan) {
    return !best->exists || best_win_cost_of(best, plan) < best_win_cost_of(best, &best->plan);
}

static void replace(const BestWin *best, Plan *plan, int32_t *offsets, Plan by) {
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        offsets[change->handle] = best->start[change->handle];
    for (const Change *change = by.changes; change < by.changes + by.count; change++)
        offsets[change->handle] += change->centimetres * OFFSET_PER_CENTIMETRE;
    *plan = by;
}

static void begin(BestWin *best, const Plan *plan, int spared) {
    replace(best, &best->candidate, best->candidate_offsets, *plan);
    proof_begin(&best->proof, best->candidate_offsets, best->start);
    best->spared = spared;
    best->is_busy = true;
}

void best_win_offer(BestWin *best, const Plan *plan) {
    best->was_refused = false;
    if (best_win_is_beaten_by(best, plan))
        begin(best, plan, -1);
}

void best_win_prove(BestWin *best, int64_t work) {
    if (!proof_step(&best->proof, work))
        return;
    best->is_busy = false;
    int next = best->spared + 1;
    if (best->proof.is_robust) {
        replace(best, &best->plan, best->offsets, best->candidate);
        best->exists = true;
        next = 0;
    } else if (best->spared < 0) {
        best->was_refused = true;
        return;
    }
    if (next < best->plan.count) {
        Plan without = best->plan;
        plan_set(&without, without.changes[next].handle, 0);
        begin(best, &without, next);
    }
}
