// Changes a blob's metaballs. With `mirror`, a ball off the middle is kept alike with its twin on the other side.
#pragma once

#include "blob/shape.h"

// The ball's mirror image among the others, or -1.
int metaballs_twin(const Shape *shape, int ball);
// Places are rounded to centimetres. With `mirror`, a ball without a twin stays at its distance from the middle.
void metaballs_set(Shape *shape, int ball, Metaball to, bool mirror);
// Returns its index, or -1 if the shape is full.
int metaballs_add(Shape *shape, Metaball ball, bool mirror);

typedef enum Growth { GROWTH_LIMB, GROWTH_LUMP, GROWTH_HOLLOW } Growth;

// Adds a ball on the skin, where it has most room: a limb at the side, the others in the middle. As metaballs_add.
int metaballs_grow(Shape *shape, Growth growth, bool mirror);
// False if no ball would be left.
bool metaballs_delete(Shape *shape, int ball, bool mirror);
