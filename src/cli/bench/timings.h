// A benchmark's measurements.
#pragma once

// Start from {0}, and free the items.
typedef struct Timings {
    double *items;
    int count, capacity;
} Timings;

void timings_add(Timings *timings, double seconds);
// The time that `share` of them do not exceed: 0.5 for the median. There must be one. It sorts them.
double timings_rank(Timings *timings, double share);
