// What a body is like, and the traits that it earns. All is read from the rest field on one fixed grid, never from a
// mesh, so that it is the same on every platform and at every quality.
#pragma once

#include "blob/shape.h"

// Up to this size, a rolling ball cannot pass under a body without a flaw.
#define TALLEST_HITTABLE_SIZE 1.9

typedef enum Trait { TRAIT_TOUGHNESS, TRAIT_SPEED, TRAIT_CLIMB, TRAIT_COUNT } Trait;

// Why a body could not be a creature of Arcade.
typedef enum Flaw {
    FLAW_NONE,
    FLAW_NO_SKIN,
    FLAW_TOO_BIG, // it leaves the grid: 1 m each way from its middle, and 1.75 m high
    FLAW_IN_PIECES,
    FLAW_FLOATS,   // nothing touches the ground
    FLAW_TOPPLES,  // its weight is not over its feet
    FLAW_TOO_HIGH, // a ball would roll under its belly
    FLAW_COUNT
} Flaw;

typedef struct Traits {
    double volume; // cubic metres
    double height;
    int legs;      // separate footprints; 0 for a body that sits on one
    double stride; // the sum of the legs' distances from its middle
    // Bulk earns toughness, legs speed and height climbing. The three add up to 1, so that no body is best at all.
    double shares[TRAIT_COUNT];
    Flaw flaw; // the first that it has
} Traits;

Traits traits_of(const Shape *shape);
