#include "share/fingerprint.h"

#include "base/hash.h"
#include "level/write.h"

uint64_t level_fingerprint(const Level *level) {
    Level bare = *level;
    bare.comment = bare.name = bare.author = bare.text = bare.tip = bare.lesson = "";
    bare.scenery_count = 0;
    bare.world = WORLD_MEADOW;
    bare.has_par = bare.has_solution = false;
    Text text = {0};
    level_write(&bare, &text);
    uint64_t hash = hash_bytes(HASH_START, text.bytes, text.length);
    text_free(&text);
    return hash;
}
