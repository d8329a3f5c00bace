// The cheapest plan known to bring the ball to each situation: a place, a heading, a speed, such goals met.
// Starting again from situations seldom tried finds the ways that lead away from the cup before they lead to it.
#pragma once

#include "base/random.h"
#include "solve/search/plan.h"
#include "solve/search/track.h"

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

// A situation is a hash: of what has been achieved, and then either of one ball or blob, or of how the roll ended.
uint64_t situation_of_goals(const Attempt *attempt, int goals_left);
uint64_t situation_with_mover(uint64_t situation, int index, const Mover *mover);
uint64_t situation_with_miss(uint64_t situation, double miss);

// `miss` is how far from a win the situation is, in metres.
void plan_archive_note(PlanArchive *archive, uint64_t situation, double miss, const Plan *plan, int price);
// A plan to start from, likelier if it came near the cup, is under `price_cap` and was seldom picked.
Plan plan_archive_pick(PlanArchive *archive, Random *random, int price_cap);
