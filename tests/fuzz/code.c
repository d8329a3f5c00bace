// A libFuzzer target: the bytes as a pasted text, and as a code's content behind its checksum. Whatever reads must come
// back the same from a code, and its edit must be safe on its level.
#include <stdlib.h>
#include <string.h>

#include "level/read.h"
#include "share/code.h"
#include "sim/roll.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void try_code(Code *code) {
    Text text = {0};
    Code again;
    Error error;
    code_write(code, &text);
    if (!code_read(text.bytes, &again, &error) || strcmp(again.id, code->id) != 0 ||
        again.level.length != code->level.length || again.edit.count != code->edit.count ||
        (again.edit.count > 0 && memcmp(again.edit.items, code->edit.items, again.edit.count * sizeof(Move)) != 0))
        abort();
    Level level;
    if (level_parse(CODE_NAME, text_string(&code->level), code->level.length, &level, NULL, &error)) {
        level.time_limit = lesser(level.time_limit, 0.5);
        roll_moves(&level, &code->edit);
        level_free(&level);
    }
    text_free(&text);
    code_free(&again);
    code_free(code);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0};
    Code code;
    Error error;
    text_append(&text, bytes, size);
    if (code_read(text.bytes, &code, &error))
        try_code(&code);
    if (code_decode(bytes, size, &code, &error))
        try_code(&code);
    text_free(&text);
    return 0;
}
