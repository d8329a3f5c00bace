#include "edit/revision.h"

#include <string.h>

#include "level/write.h"

void revision_first(const char *bytes, size_t size, const Level *level, Text *out) {
    if (memchr(bytes, 0, size))
        level_rewrite(bytes, size, level, out);
    else
        text_append(out, bytes, size);
}

void revision_next(const char *saved, const char *last, const Level *level, Text *out) {
    Text from_saved = {0};
    level_rewrite(saved, strlen(saved), level, &from_saved);
    if (strcmp(text_string(&from_saved), saved) == 0 || strcmp(last, saved) == 0)
        text_append(out, from_saved.bytes, from_saved.length);
    else
        level_rewrite(last, strlen(last), level, out);
    text_free(&from_saved);
}
