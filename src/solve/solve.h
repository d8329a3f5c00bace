// The search for the cheapest robust win (see proof.h).
// The core has no threads or clock, so the caller brings both: make a Solver for each thread, each with a seed of its
// own, step them for as long as you like, and now and then suggest one's best to the others. The same calls give the
// same result on every platform.
#pragma once

#include "solve/proof.h"

typedef struct Solver Solver;

typedef struct SolverOptions {
    uint64_t seed;
    int most_moves; // 0 for no limit but its own, of 24
    // By handle, an edit to stay close to: price and moves are then those of the changes to it. NULL for none.
    const int32_t *start;
    bool for_hints; // it prefers few moves to cheap ones, and leaves alone the knobs that are off the island
} SolverOptions;

// The playfield must outlive the solver.
Solver *solver_create(const Playfield *playfield, SolverOptions options);
void solver_destroy(Solver *solver);
// An edit by handle, winning or not, to be tried before anything else and then improved. It keeps the last few.
void solver_suggest(Solver *solver, const int32_t *offsets);

// Searches for about STEP_WORK, on any level.
void solver_step(Solver *solver);
// Whether there is nothing to search for: the hole wins untouched, or nothing can be moved.
bool solver_is_done(const Solver *solver);
// What it has cost so far, in the units of WORK_PER_SECOND: the measure of effort where one seed must give one result.
int64_t solver_work(const Solver *solver);
// Whether its win grew cheaper by more than 2% in the second half of that work.
bool solver_is_improving(const Solver *solver);

// The best robust win so far, by handle, or NULL. It changes with the next step.
const int32_t *solver_best(const Solver *solver);
// That win's price in points, or INFINITY.
double solver_price(const Solver *solver);
// What wins are ranked by: the price, plus a little for each move. INFINITY without one.
double solver_rank(const Solver *solver);
