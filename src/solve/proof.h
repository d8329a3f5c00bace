// The test of a robust win: it wins, and the balls still drop when any one move slips by 1, 2 or 4 cm either way.
#pragma once

#include "sim/attempt.h"

enum { WIDEST_SLIP = 4 };     // centimetres
enum { STEP_WORK = 2000000 }; // what a step of any search takes: about two milliseconds
#define WORK_PER_SECOND 1000000000LL

typedef struct Proof {
    Attempt *attempt;
    int *handles; // that slip
    int handle_count;
    int roll;          // -1 for the edit itself, and then one for each slip
    int32_t unslipped; // the offset of the handle that slips in that roll
    bool is_finished;
    bool wins, is_robust; // the first is known after one roll, the second at the end
} Proof;

Proof proof_make(const Playfield *playfield);
void proof_free(Proof *proof);
// Both are by handle, and NULL stands for no edit. The moves that slip are the differences between the two.
void proof_begin(Proof *proof, const int32_t *offsets, const int32_t *start);
// Goes on for about so much work. Returns true once it has finished.
bool proof_step(Proof *proof, int64_t work);

// All of that in one call, however long it takes.
bool edit_is_robust(const Playfield *playfield, const int32_t *offsets);
// Ticks for about so much work. Returns true once there is an outcome.
bool attempt_roll_for(Attempt *attempt, int64_t work);
