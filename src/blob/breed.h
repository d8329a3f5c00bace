// Breeds bodies. Whatever the parents, a child is named, mirror-symmetric and without a flaw (traits.h).
// The same stream gives the same bits on every platform.
#pragma once

#include "base/random.h"
#include "blob/breeding_rules.h"
#include "blob/shape.h"

// A creature without parents.
void breed_founder_under(const BreedingRules *rules, Random *random, Shape *child);
// Crosses two bodies, which may be one and the same, and mutates the result.
void breed_child_under(const BreedingRules *rules, const Shape *mother, const Shape *father, Random *random,
                       Shape *child);
// Fuses three bred bodies into one that shows them all: the first, with the others at its sides.
void breed_fuse(const BreedingRules *rules, const Shape *const parts[3], Shape *fused);

// The same under the newest rules.

static inline void breed_founder(Random *random, Shape *child) {
    breed_founder_under(breeding_rules_newest(), random, child);
}

static inline void breed_child(const Shape *mother, const Shape *father, Random *random, Shape *child) {
    breed_child_under(breeding_rules_newest(), mother, father, random, child);
}
