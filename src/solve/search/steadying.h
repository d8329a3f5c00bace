// Makes a frail win robust. Most random changes to a win lose it, so each change here is made up for by the other
// moves, going by their slopes. It keeps those after which the slips fare better.
#pragma once

#include "solve/search/best_win.h"
#include "solve/search/slopes.h"

typedef enum SteadyingPhase {
    STEADYING_TRYING,
    STEADYING_SLIPPING,
    STEADYING_PROVING,
    STEADYING_KEEPING,
    STEADYING_NUDGING
} SteadyingPhase;

typedef struct Steadying {
    Variety *variety; // borrowed, with its probe and its random stream
    BestWin *best;    // borrowed
    SteadyingPhase phase;
    Route route;
    Slopes slopes;
    int nudged;
    int price_cap;

    double frailty; // of the kept win: how badly its slips fare
    double first_frailty;
    Change worst;    // of those slips
    int idle, tries; // changes tried since the frailty last fell notably, and since the slopes were measured

    Plan plan; // that is being weighed
    int corrections;
    int slip; // how many of its slips have been tried
    Change slips[2 * MAX_CHANGES];
    double plan_frailty, worst_frailty;
    Change plan_worst;
} Steadying;

// Begins a trial on the probe.
void steadying_start(Steadying *steadying, Variety *variety, BestWin *best, const Plan *win, int price_cap);
// Call when the trial, and any proof, has ended. Begins another, or returns false.
bool steadying_advance(Steadying *steadying);
