// The hunters of one wave: their bodies, their parents, and how well each does against the player.
#pragma once

#include "arcade/rules.h"
#include "base/random.h"

enum { MAX_HUNTERS = 18, PARENTS = 3 };

typedef struct Hunter {
    Shape shape;
    Traits traits;
    int mother, father; // into the generation's parents; -1 for a founder
    int ticks_alive, meals;
    int ticks_safe; // of the whole wave, in which the ball was too slow to pop such a body
} Hunter;

typedef struct Generation {
    int count, parent_count;
    Hunter hunters[MAX_HUNTERS];
    Hunter parents[PARENTS]; // the best of the last wave, best first, as they ended it
} Generation;

// One without parents.
void generation_found(Generation *generation, const ArcadeRules *rules, int count, Random *random);
// Replaces it with `count` children of its fittest.
void generation_breed(Generation *generation, const ArcadeRules *rules, int count, Random *random);

// What a body earns in a wave: toughness and speed in m/s, climbing in rise per metre.
double trait_value(const Traits *traits, Trait trait, const ArcadeRules *rules, int wave);
