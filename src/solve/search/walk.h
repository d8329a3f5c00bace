// The search for rough problems: a short random walk that goes mostly downhill in fault plus price, until it stops
// getting anywhere. It is also what makes a win robust, and shaves its last centimetres.
#pragma once

#include "solve/search/best_win.h"
#include "solve/search/vary.h"

typedef struct WalkTerms {
    double temperature;
    double price_weight; // per centimetre
    int price_cap;
    int patience;        // in tries without a new lowest cost
    bool is_timid;       // it takes only small steps
    bool stops_at_a_win; // robust or not: then its last trial is that win
} WalkTerms;

typedef enum WalkPhase { WALK_TRYING, WALK_SLIPPING, WALK_PROVING, WALK_KEEPING } WalkPhase;

typedef struct Walk {
    Variety *variety; // borrowed, with its probe and its random stream
    BestWin *best;    // borrowed
    WalkTerms terms;
    WalkPhase phase;
    double cost, lowest_cost;
    int idle;

    Plan plan;    // that is being weighed
    double limit; // the fault above which it is refused
    int slip;     // how many of its slips have been tried
    double slips; // how badly those fared
} Walk;

// Begins a trial on the probe.
void walk_start(Walk *walk, Variety *variety, BestWin *best, const Plan *plan, WalkTerms terms);
// Call when the trial, and any proof, has ended. Begins another, or returns false.
bool walk_advance(Walk *walk);
