// New holes from a seed.
#pragma once

#include "level/level.h"

enum { MIN_DIFFICULTY = 1, MAX_DIFFICULTY = 5 };

// A hole that does not win untouched, with a robust solution, its par and a budget. One seed and difficulty give one
// level on every platform. It takes up to about a second. Its name is in English, and it has no text.
Level generate_level(uint64_t seed, int difficulty);
