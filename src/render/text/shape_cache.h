// Keeps the texts that were shaped lately, so that a frame shapes only what is new.
#pragma once

#include "render/text/shape.h"

enum { SHAPE_SETS = 64, SHAPES_IN_SET = 8 };

typedef struct CachedShape {
    char *text; // NULL if the place is free
    uint64_t hash;
    uint64_t last_use;
    Shaped shaped;
} CachedShape;

// Start from {0}. A text's hash picks its set, where it replaces the one that was used longest ago.
typedef struct ShapeCache {
    CachedShape sets[SHAPE_SETS][SHAPES_IN_SET];
    uint64_t uses;
} ShapeCache;

// The result outlasts the next SHAPES_IN_SET - 1 calls.
const Shaped *shape_cache_find(ShapeCache *cache, Fonts *fonts, const char *text, bool bold);
void shape_cache_clear(ShapeCache *cache);
