// The numbers that Arcade, Rush and Brawl share, in one table per version of the rules. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "level/level.h"
#include "sim/rules.h"

typedef struct LiveRules {
    int version;
    Physics physics;

    // Bending.
    double budget;             // points, for each player
    double budget_spacing;     // of the lattice that it is meant for; on a finer one it grows with the number of points
    bool reserves_for_all;     // room for rounding is kept for every handle, and not only for those that a player moves
    int ease;                  // each tick an offset goes one part in so many of the way to its aim
    double lean_slope;         // rise per metre at the ball
    double lean_span;          // how far from the ball the ground leans
    double fade_from, fade_to; // the speeds between which a lean stops speeding the roll
    double claim_softness;     // a player's claim to a point d away is 1 / (d^2 + this)^2

    double hill_height, hill_span;
    double hill_time;                   // to grow
    double hill_nearest, hill_farthest; // from the ball
    double hill_lasts;                  // 0 for as long as the player asks
    double hill_rest;                   // from the end of one to the next
    double hill_grid; // unless 0, a steer names a place on the map in steps of this, and can move a standing hill

    // In place of the puzzle's.
    double ground_hold, max_toughness, pop_grace, chain_time, cup_speed, coin_reach;
} LiveRules;

// The version must be known.
const LiveRules *live_rules_of(int version);
// The simulation's rules, as live modes play them.
Rules live_simulation_rules(const LiveRules *live);
