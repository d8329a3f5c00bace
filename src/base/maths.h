// Arithmetic that gives the same bits everywhere: nothing but + - * / and the square root.
#pragma once

#include <math.h>
#include <stdint.h>

#define PI 3.14159265358979323846
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

static inline double square(double value) {
    return value * value;
}

static inline double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

// Rises from 0 to 1 as `share` does, level at both ends.
static inline double smooth_step(double share) {
    share = clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

// The nearest integer, halves away from zero. The result must fit.
static inline int32_t round_to_int(double value) {
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

// For a value above 0.
double cube_root(double value);
