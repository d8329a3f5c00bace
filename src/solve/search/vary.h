// The handles that can matter, and random changes to a plan on those.
#pragma once

#include "solve/search/probe.h"

typedef struct Variety {
    Probe *probe;
    Random *random;
    int most_moves;
    int *handles; // every one that has a knob on show, and room to move
    int handle_count;
    float *influences; // by handle: about how many metres a centimetre of it moves the ball; 0 if it is not listed
} Variety;

// The probe and the stream must outlive it.
Variety variety_make(Probe *probe, Random *random, int most_moves, bool only_over_ground);
void variety_free(Variety *variety);
void variety_note_influence(Variety *variety, int handle, double influence);

// For all of these, there must be a handle to move.
// One under the path of a ball or a blob, if that can be had.
int variety_pick_handle(const Variety *variety);
// A neighbour of the plan, within the ranges and costing at most `price_cap`.
Plan vary_plan(const Variety *variety, Plan plan, int price_cap);
// The same moves, a few centimetres apart.
Plan vary_plan_slightly(const Variety *variety, Plan plan);
