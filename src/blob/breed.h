// Breeds bodies. Whatever the parents, a child is named, mirror-symmetric and without a flaw (traits.h).
// The same stream gives the same bits on every platform.
#pragma once

#include "base/random.h"
#include "blob/shape.h"

// A creature without parents.
void breed_founder(Random *random, Shape *child);
// Crosses two bodies, which may be one and the same, and mutates the result.
void breed_child(const Shape *mother, const Shape *father, Random *random, Shape *child);
// Fuses three bred bodies into one that shows them all: the first, with the others at its sides.
void breed_fuse(const Shape *const parts[3], Shape *fused);
