#include "render/text/shape_cache.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

static void forget(CachedShape *entry) {
    free(entry->text);
    shaped_free(&entry->shaped);
    *entry = (CachedShape){0};
}

const Shaped *shape_cache_find(ShapeCache *cache, Fonts *fonts, const char *text, bool bold) {
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text)) << 1 | bold;
    CachedShape *set = cache->sets[(hash >> 1) % SHAPE_SETS], *oldest = set;
    for (CachedShape *entry = set; entry < set + SHAPES_IN_SET; entry++) {
        if (entry->hash == hash && entry->text && strcmp(entry->text, text) == 0) {
            entry->last_use = ++cache->uses;
            return &entry->shaped;
        }
        if (entry->last_use < oldest->last_use)
            oldest = entry;
    }
    forget(oldest);
    *oldest = (CachedShape){string_copy(text), hash, ++cache->uses, shape_text(fonts, text, bold)};
    return &oldest->shaped;
}

void shape_cache_clear(ShapeCache *cache) {
    for (int set = 0; set < SHAPE_SETS; set++)
        for (int i = 0; i < SHAPES_IN_SET; i++)
            forget(&cache->sets[set][i]);
}
