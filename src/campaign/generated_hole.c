#include "campaign/generated_hole.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum { DAILY_DIFFICULTY = 4, HOLES_A_DIFFICULTY = 3, LONGEST_NUMBER = 9 };

// 0 if the id names no such hole.
static int difficulty_of(const char *id) {
    const char *rest = strchr(id, '/') ? strchr(id, '/') + 1 : "";
    size_t length = strlen(rest);
    if (strncmp(id, "daily/", strlen("daily/")) == 0 && length == strlen("2026-03-01") &&
        strspn(rest, "0123456789-") == length)
        return DAILY_DIFFICULTY;
    if (strncmp(id, "endless/", strlen("endless/")) == 0 && length > 0 && length <= LONGEST_NUMBER &&
        strspn(rest, "0123456789") == length)
        return int_min(MIN_DIFFICULTY + ((int)strtol(rest, NULL, 10) - 1) / HOLES_A_DIFFICULTY, MAX_DIFFICULTY);
    return 0;
}

bool generated_hole_exists(const char *id) {
    return difficulty_of(id) != 0;
}

HoleRecipe generated_hole_recipe(const char *id) {
    return (HoleRecipe){hash_bytes(HASH_START, id, strlen(id)), difficulty_of(id)};
}

Generator *generated_hole_generator(const char *id) {
    HoleRecipe recipe = generated_hole_recipe(id);
    return generator_create(recipe.seed, recipe.difficulty);
}
