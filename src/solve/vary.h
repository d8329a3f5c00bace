// Random small changes to a plan, on the handles that can matter.
#pragma once

#include "solve/probe.h"

typedef struct Variety {
    const Probe *probe;
    Random *random;
    int *handles; // every one that moves solid ground and has room to
    int handle_count;
} Variety;

// The probe and the stream must outlive it.
Variety variety_make(const Probe *probe, Random *random);
void variety_free(Variety *variety);

// A neighbour of the plan, within the ranges and costing at most `price_cap`. There must be a handle to move.
Plan vary_plan(const Variety *variety, Plan plan, int price_cap);
