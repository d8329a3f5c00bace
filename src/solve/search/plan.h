// What the search varies: a few changes to the edit that it started from.
#pragma once

#include "ground/handle.h"

enum { MAX_CHANGES = 24 };

typedef struct Change {
    int handle;
    int centimetres; // never 0
} Change;

typedef struct Plan {
    int count;
    Change changes[MAX_CHANGES];
} Plan;

int plan_get(const Plan *plan, int handle);
// 0 drops the change. A full plan takes no new one, and returns false.
bool plan_set(Plan *plan, int handle, int centimetres);
// The sum of its changes, in centimetres.
int plan_price(const Plan *plan);
// The changes that turn `start` into `offsets`, both by handle. Of too many, the largest `most` are kept.
Plan plan_between(const Lattice *lattice, const int32_t *start, const int32_t *offsets, int most);
// Drops the smallest changes, until no more than `most` are left.
void plan_trim(Plan *plan, int most);
