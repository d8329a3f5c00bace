// The cheapest plan known to bring the ball to each situation: a place, a heading, a speed, so many coins and pops.
// Starting again from situations seldom tried finds the ways that lead away from the cup before they lead to it.
#pragma once

#include "base/random.h"
#include "sim/attempt.h"
#include "solve/plan.h"

enum { ARCHIVE_SIZE = 8192 };

typedef struct Landmark {
    uint64_t situation; // 0 while unused
    Plan plan;
    int price;
    int picks;
    double miss;
} Landmark;

// Starts zeroed.
typedef struct PlanArchive {
    Landmark landmarks[ARCHIVE_SIZE]; // by situation
    int used[ARCHIVE_SIZE];
    int count;
} PlanArchive;

// `miss` is how far from a win the situation is, in metres.
void plan_archive_note(PlanArchive *archive, const AttemptState *state, double miss, const Plan *plan, int price);
// A plan to start from, likelier if it came near the cup, is under `price_cap` and was seldom picked.
Plan plan_archive_pick(PlanArchive *archive, Random *random, int price_cap);
