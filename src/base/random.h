// Seeded random streams, the same on every platform.
// C leaves the order of arguments and of initialisers open: never draw twice in one expression.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

// One seed gives an unrelated stream for each `purpose`.
Random random_stream(uint64_t seed, uint64_t purpose);
uint64_t random_bits(Random *random);
// From `low` up to, but not including, `high`.
double random_real(Random *random, double low, double high);
// From `low` to `high`, both included.
int random_int(Random *random, int low, int high);
bool random_chance(Random *random, double probability);
// Bell-shaped, with mean 0 and deviation 1.
double random_bell(Random *random);
