// A blob's body: metaballs, whose field is the sum of weight * (1 - d^2 / radius^2)^3 within reach.
// The skin is where the field equals the threshold. A shape stands on y = 0 and faces +z.
#pragma once

#include "base/vec.h"

#include <stdbool.h>

enum { MAX_METABALLS = 256, SHAPE_NAME_SIZE = 256 };
#define DEFAULT_THRESHOLD 0.25

typedef struct Metaball {
    Vec3 at;
    double radius;
    double weight; // a negative one carves
} Metaball;

typedef struct Shape {
    char name[SHAPE_NAME_SIZE];
    bool has_colour;
    unsigned colour; // 0xRRGGBB
    double threshold;
    int count;
    Metaball balls[MAX_METABALLS];
} Shape;

typedef struct Box {
    Vec3 low, high;
} Box;

double shape_field(const Shape *shape, Vec3 place);
// Points inward.
Vec3 shape_gradient(const Shape *shape, Vec3 place);
// Holds all that the positive balls reach, and so the skin.
Box shape_bounds(const Shape *shape);
// Whether a sphere reaches the skin. If so, `normal` points out of the body where it does.
bool shape_touches(const Shape *shape, Vec3 centre, double radius, Vec3 *normal);
