// The search for the cheapest robust win: one that survives any one of its moves being NUDGE centimetres off.
// The core has no threads or clock, so the caller brings both: make a Solver for each thread, each with a seed of its
// own, step them for as long as you like, and now and then let one adopt another's best. The same calls give the same
// result on every platform.
#pragma once

#include "sim/attempt.h"

enum { NUDGE = 4 };

typedef struct Solver Solver;

// `start`, by handle, is an edit to stay close to: the price and the nudges are then those of the changes to it.
// NULL for none. The course must outlive the solver.
Solver *solver_create(const Playfield *playfield, const int32_t *start, uint64_t seed);
void solver_destroy(Solver *solver);

// Searches for about a millisecond, or for the few dozen attempts that proving a win takes.
void solver_step(Solver *solver);
// Whether there is nothing to search for: the hole wins untouched, or nothing can be moved.
bool solver_is_done(const Solver *solver);
// How many ticks it has simulated: the measure of effort where one seed must give one result.
int64_t solver_ticks(const Solver *solver);

// The best robust win so far, by handle, or NULL. It changes with the next step.
const int32_t *solver_best(const Solver *solver);
// That win's price in points, or INFINITY.
double solver_price(const Solver *solver);
// Takes over an edit if it is a robust win and cheaper than the best so far.
void solver_adopt(Solver *solver, const int32_t *offsets);

// Whether the attempt's edit is a robust win. The edit is kept, and the attempt restarted.
bool solve_is_robust(Attempt *attempt);
