// Values that glide toward a goal in the same way at any frame rate.
#pragma once

#include <math.h>

// The share of the way to go in a frame. In 1 / `rate` seconds about two thirds are done.
static inline double ease_share(double rate, double seconds) {
    return 1 - exp(-rate * seconds);
}

static inline void ease(double *value, double goal, double rate, double seconds) {
    *value += (goal - *value) * ease_share(rate, seconds);
}
