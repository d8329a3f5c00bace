// A libFuzzer target: whatever reads as a level must also be written, read again and rolled.
#include <stdlib.h>

#include "level/read.h"
#include "level/write.h"
#include "sim/roll.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Level level, again;
    Shape shape;
    Error error;
    shape_parse("fuzz", (const char *)bytes, size, &shape, &error);
    if (!level_parse("fuzz", (const char *)bytes, size, &level, NULL, &error))
        return 0;
    Text text = {0};
    level_write(&level, &text);
    if (!level_parse("again", text.bytes, text.length, &again, NULL, &error))
        abort();
    again.time_limit = lesser(again.time_limit, 0.5);
    roll_moves(&again, &again.solution);
    text_free(&text);
    level_free(&again);
    level_free(&level);
    return 0;
}
