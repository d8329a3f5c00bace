// A body as breeding sees it: a torso, and the parts that grow from it. Only the right half is kept, so that every
// body is symmetric. Any shape can be read as one, as a ball's place alone says which part it belongs to.
#pragma once

#include "base/random.h"
#include "blob/breeding_rules.h"
#include "blob/shape.h"

enum { MAX_PART_BALLS = 6 };

// Each `at` is from the torso's centre, but a leg's height is from the ground. A ball off the middle has a twin.
typedef struct Part {
    int count;
    Metaball balls[MAX_PART_BALLS];
} Part;

typedef struct Genome {
    double girth; // the torso's radius, to its skin
    Part parts[PART_COUNT];
} Genome;

Genome genome_read(const BreedingRules *rules, const Shape *shape);
// Stands it on the ground. Leaves the name alone.
void genome_build(const BreedingRules *rules, const Genome *genome, Shape *shape);

// A new part of a kind, drawn from those that creatures have, for a torso of this girth. It may be empty.
Part part_grow(const BreedingRules *rules, PartKind kind, double girth, Random *random);
// Moves a part from a torso of one girth to that of another.
Part part_graft(Part part, PartKind kind, double from_girth, double to_girth);
