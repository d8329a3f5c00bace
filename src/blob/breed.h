// Breeds bodies. Whatever the parents, a child is named, mirror-symmetric and without a flaw (traits.h).
// The same stream gives the same bits on every platform.
#pragma once

#include "base/random.h"
#include "blob/shape.h"

enum { MAX_BRED_BALLS = 20 };

// A creature without parents.
void breed_founder(Random *random, Shape *child);
// Crosses two bodies, which may be one and the same, and mutates the result.
void breed_child(const Shape *mother, const Shape *father, Random *random, Shape *child);
// Fuses three bodies into one that shows them all and sits low enough to be hit at a boss's size.
void breed_fuse(const Shape *const parts[3], Shape *fused);
