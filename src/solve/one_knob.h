// Whether a hole falls to one knob: each is swept through its range, 4 cm at a time, with the smallest moves first.
#pragma once

#include "sim/playfield.h"

typedef struct OneKnobSweep OneKnobSweep;

// The playfield must outlive the sweep.
OneKnobSweep *one_knob_sweep_create(const Playfield *playfield);
void one_knob_sweep_destroy(OneKnobSweep *sweep);
// Takes about STEP_WORK. Returns true once a win is found, or all has been tried.
bool one_knob_sweep_step(OneKnobSweep *sweep);
// The cheapest single move that wins within the budget, robustly or not, as seen from a knob on show.
bool one_knob_sweep_found(const OneKnobSweep *sweep, Move *move);
int64_t one_knob_sweep_work(const OneKnobSweep *sweep);
