// The small linear problem behind each step of a descent: meet a few demands at the least price, near a given edit.
#pragma once

#include <stdint.h>

enum { MAX_UNKNOWNS = 32, MAX_CONDITIONS = 96 };

// One handle's change, in centimetres.
typedef struct Unknown {
    double now;
    double low, high;
    double price; // of a centimetre from 0
} Unknown;

// excess + slopes . (values - now) <= 0
typedef struct Condition {
    double slopes[MAX_UNKNOWNS];
    double excess;
} Condition;

typedef struct LeastChange {
    Unknown unknowns[MAX_UNKNOWNS];
    Condition conditions[MAX_CONDITIONS];
    int unknown_count, condition_count;
    double reach;   // how far price alone moves an unknown
    double penalty; // the price of each unit of excess that is left
} LeastChange;

// Minimises price + penalty * excess + the squared distance from `now` / (2 * reach). Returns the work that it took.
int64_t least_change_solve(const LeastChange *problem, double *values);
