// What a body is like, and the traits that it earns. All is read from the rest field on one fixed grid, never from a
// mesh, so that it is the same on every platform and at every quality.
#pragma once

#include "blob/breeding_rules.h"
#include "blob/shape.h"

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

Traits traits_under(const BreedingRules *rules, const Shape *shape);

static inline Traits traits_of(const Shape *shape) {
    return traits_under(breeding_rules_newest(), shape);
}
