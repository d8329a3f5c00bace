// The hunters of one wave: their bodies, their parents, and how well each does against the player.
#pragma once

#include "arcade/tuning.h"
#include "base/random.h"

enum { MAX_BROOD = 18, PARENTS = 3 };

typedef struct Beast {
    Shape shape;
    Traits traits;
    int mother, father; // into the brood's parents; -1 for a founder
    int ticks_alive, meals;
    int ticks_safe; // of the whole wave, in which the ball was too slow to pop such a body
} Beast;

typedef struct Brood {
    int count, parent_count;
    Beast beasts[MAX_BROOD];
    Beast parents[PARENTS]; // the best of the last wave, best first, as they ended it
} Brood;

// A first generation.
void brood_found(Brood *brood, int count, Random *random);
// Replaces the brood with `count` children of its fittest.
void brood_breed(Brood *brood, const Tuning *tuning, int count, Random *random);

// What a body earns in a wave: toughness and speed in m/s, climbing in rise per metre.
double trait_value(const Traits *traits, Trait trait, const Tuning *tuning, int wave);
