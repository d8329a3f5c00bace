// The wins that steadying has left frail, so that the likeliest can be taken up again.
#pragma once

#include "solve/search/plan.h"

enum { MAX_FRAIL_WINS = 8 };

typedef struct FrailWin {
    Plan plan;
    double frailty;
} FrailWin;

// Starts zeroed.
typedef struct FrailWins {
    FrailWin items[MAX_FRAIL_WINS + 1]; // the frailest first
    int count;
} FrailWins;

// Of too many, the frailest is dropped.
void frail_wins_add(FrailWins *wins, FrailWin win);

// There must be one.
static inline const FrailWin *frail_wins_least(const FrailWins *wins) {
    return &wins->items[wins->count - 1];
}

static inline FrailWin frail_wins_take_least(FrailWins *wins) {
    return wins->items[--wins->count];
}
