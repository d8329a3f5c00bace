// Holes that every copy of the game makes alike from their id: "daily/2026-03-01" and "endless/7".
#pragma once

#include "generate/generate.h"

// What to ask of the generator.
typedef struct HoleRecipe {
    uint64_t seed;
    int difficulty;
} HoleRecipe;

bool generated_hole_exists(const char *id);
// The hole must exist.
HoleRecipe generated_hole_recipe(const char *id);
// The hole must exist.
Generator *generated_hole_generator(const char *id);
