// New holes from a seed. One seed and difficulty give one level on every platform.
#pragma once

#include "level/level.h"

enum { MIN_DIFFICULTY = 1, MAX_DIFFICULTY = 5 };

typedef struct Generator Generator;

Generator *generator_create(uint64_t seed, int difficulty);
// Gives it up unfinished. Safe on NULL.
void generator_destroy(Generator *generator);
// Takes a few milliseconds, and about a second's worth in all. Returns true once the level is ready.
bool generator_step(Generator *generator);
// Takes any steps that are left, and frees the generator. The level does not win untouched, nor from difficulty 3 by
// one knob, and has a robust solution, its par and a budget. Its name is in English, and it has no text.
Level generator_finish(Generator *generator);

// All of that in one call.
Level generate_level(uint64_t seed, int difficulty);
