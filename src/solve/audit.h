// The facts by which a designer judges a hole and its stored solution.
#pragma once

#include "sim/attempt.h"

enum { REAL_MOVE = 10 }; // centimetres

typedef struct Audit {
    bool wins_untouched;
    int knobs; // free handles that have one on show

    Result result; // of the solution; without one, of the untouched ground
    bool is_robust;
    bool has_right_par; // the one that the solution's price earns
    int moves, real_moves;
    Moves spare_moves; // owned: those without any one of which it still wins
    double turf_moved; // metres, where the solution moves it most
    double mean_speed; // of the balls, while they roll
    double slow_time;  // seconds in which no ball rolls at 1 m/s
} Audit;

// It takes some dozens of rolls, and is not steppable.
Audit audit_level(const Playfield *playfield);
