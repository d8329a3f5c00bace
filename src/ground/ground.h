// The ground as it stands: a level's lattice, plus the player's offsets, plus craters, swells and mounds.
// Heights come afresh from integer sums, so that nothing drifts and the order of changes does not matter.
#pragma once

#include "ground/handle.h"

typedef struct Ground {
    Lattice lattice;     // the present heights
    const Lattice *rest; // the level's; it must outlive the ground
    int32_t *offsets;    // by handle: the player's whole edit
    int32_t *lifts;      // by point: the sum of every offset and dent that moves it
    int64_t bent;        // the sum of the absolute offsets
} Ground;

Ground ground_make(const Lattice *rest);
void ground_free(Ground *ground);

// Ranges are the caller's to keep.
void ground_set_offset(Ground *ground, int handle, int32_t offset);
// Takes a whole edit, by handle. NULL stands for all zero.
void ground_set_offsets(Ground *ground, const int32_t *offsets);
// Moves a handle's pattern free of charge, and outside the edit. The opposite amount undoes it exactly.
void ground_dent(Ground *ground, int handle, int32_t by);

// The same for one point, by its index. The caller keeps the lattice glued.
static inline void ground_lift_point(Ground *ground, int point, int32_t by) {
    ground->lifts[point] += by;
    ground->lattice.heights[point] = ground->rest->heights[point] + ground->lifts[point] * (1.0 / OFFSET_PER_METRE);
}

// In points of the budget.
static inline double ground_spent(const Ground *ground) {
    return (double)ground->bent / OFFSET_PER_BUDGET_POINT;
}
