// The search for smooth problems. Leg by leg, it measures how each handle moves the miss, and takes the cheapest step
// that mends it. Once the balls drop, the same steps make the win cheaper.
#pragma once

#include "solve/search/slopes.h"

typedef enum DescentPhase { DESCENT_STARTING, DESCENT_NUDGING, DESCENT_STEPPING, DESCENT_CORRECTING } DescentPhase;

typedef struct Descent {
    Variety *variety; // borrowed, with its probe and its random stream
    DescentPhase phase;
    Route route;
    Slopes slopes;
    StepTerms terms;
    int nudged;
    double cost;   // of the kept roll: excess and price together
    double excess; // likewise
    int refusals;  // steps in a row that were no better
    int idle;      // rounds in a row that gained little
    int rounds;
    int price_to_beat;
    bool has_win;
    Plan win; // the last plan with which the balls dropped
} Descent;

// Begins a trial on the probe.
void descent_start(Descent *descent, Variety *variety, const Plan *plan, int price_to_beat);
// Call when the trial has ended. Begins another, or returns false: then it ends on `win`, or else on the kept roll.
bool descent_advance(Descent *descent);
