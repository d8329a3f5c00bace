#include "solve/proof.h"

#include "base/memory.h"

enum { WORK_ANY_TICK = 5, WORK_POINT = 3 };

// The likeliest to fail come first.
static const int SLIPS[] = {WIDEST_SLIP, -WIDEST_SLIP, 2, -2, 1, -1};

bool attempt_roll_for(Attempt *attempt, int64_t work) {
    int64_t end = attempt->work + work;
    while (attempt->state.outcome == OUTCOME_NONE && attempt->work < end) {
        attempt_tick(attempt);
        attempt->work += WORK_ANY_TICK;
    }
    return attempt->state.outcome != OUTCOME_NONE;
}

Proof proof_make(const Playfield *playfield) {
    return (Proof){.attempt = attempt_create(playfield),
                   .handles = NEW(int, lattice_count(&playfield->level->lattice)),
                   .is_finished = true};
}

void proof_free(Proof *proof) {
    attempt_destroy(proof->attempt);
    free(proof->handles);
    *proof = (Proof){0};
}

void proof_begin(Proof *proof, const int32_t *offsets, const int32_t *start) {
    Attempt *attempt = proof->attempt;
    int count = lattice_count(&attempt->ground.lattice);
    ground_set_offsets(&attempt->ground, offsets);
    *proof = (Proof){.attempt = attempt, .handles = proof->handles, .roll = -1};
    for (int handle = 0; handle < count; handle++)
        if (attempt->ground.offsets[handle] != (start ? start[handle] : 0))
            proof->handles[proof->handle_count++] = handle;
    attempt->work += (int64_t)WORK_POINT * count;
    attempt_restart(attempt);
}

// Passes over those that the ranges forbid. False if none is left.
static bool begin_next_slip(Proof *proof) {
    Attempt *attempt = proof->attempt;
    while (++proof->roll < proof->handle_count * COUNT_OF(SLIPS)) {
        int handle = proof->handles[proof->roll % proof->handle_count];
        Range range = attempt->playfield->level->ranges[handle];
        proof->unslipped = attempt->ground.offsets[handle];
        int32_t slipped = proof->unslipped + SLIPS[proof->roll / proof->handle_count] * OFFSET_PER_CENTIMETRE;
        if (slipped >= range.low && slipped <= range.high) {
            ground_set_offset(&attempt->ground, handle, slipped);
            attempt_restart(attempt);
            return true;
        }
    }
    return false;
}

bool proof_step(Proof *proof, int64_t work) {
    Attempt *attempt = proof->attempt;
    int64_t end = attempt->work + work;
    while (!proof->is_finished && attempt_roll_for(attempt, end - attempt->work)) {
        Outcome outcome = attempt->state.outcome;
        bool is_first = proof->roll < 0;
        bool holds = outcome == OUTCOME_HOLED || (outcome == OUTCOME_OVERDRAWN && !is_first);
        if (is_first)
            proof->wins = holds;
        else
            ground_set_offset(&attempt->ground, proof->handles[proof->roll % proof->handle_count], proof->unslipped);
        proof->is_finished = !holds || !begin_next_slip(proof);
        proof->is_robust = holds && proof->is_finished;
    }
    return proof->is_finished;
}

bool edit_is_robust(const Playfield *playfield, const int32_t *offsets) {
    Proof proof = proof_make(playfield);
    proof_begin(&proof, offsets, NULL);
    while (!proof_step(&proof, STEP_WORK))
        continue;
    bool is_robust = proof.is_robust;
    proof_free(&proof);
    return is_robust;
}
