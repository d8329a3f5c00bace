// How far a roll has been from winning so far, in metres: its nearest approach to each goal, and then to a cup.
#pragma once

#include "solve/search/targets.h"
#include "solve/search/track.h"

typedef struct Shortfall {
    float goals[MAX_GOALS]; // by target; 0 once it is met
    float cups[MAX_TEES];   // by ball, since it last came nearer to a goal
    int goals_left;         // beacons, and hits on guards
    int gain_tick;          // when any of these last fell
} Shortfall;

Shortfall shortfall_start(void);
// `movers` is the sample of the attempt as it stands. Fills in, by ball, how far each now is from what it needs next.
void shortfall_update(Shortfall *shortfall, const Targets *targets, const Attempt *attempt, const Mover *movers,
                      double *to_go);
double shortfall_total(const Shortfall *shortfall, const Targets *targets, const Attempt *attempt);
