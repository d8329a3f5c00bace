// What a code holds, as bytes. Numbers take seven bits a byte, the lowest first.
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "share/code.h"
#include "yaml/tree.h"

// The first number is the version times FLAG_LIMIT, plus the flags.
enum { CODE_VERSION = 1, NAMES_A_HOLE = 1, HAS_EDIT = 2, FLAG_LIMIT = 4 };
enum { LONGEST_ROW = 1024, MOST_CENTIMETRES = 100 * MAX_PLACE };

static void put_number(Text *out, uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        text_append(out, &(unsigned char){(unsigned char)(number | 0x80)}, 1);
    text_append(out, &(unsigned char){(unsigned char)number}, 1);
}

// Each point is a step from the one before, along rows, and a move of up to 63 cm takes one byte.
static void put_edit(Text *out, const Moves *edit) {
    int row_length = 1;
    for (int i = 0; i < edit->count; i++)
        row_length = int_max(row_length, edit->items[i].point.column + 1);
    put_number(out, (uint32_t)edit->count);
    put_number(out, (uint32_t)row_length);
    int before = 0;
    for (int i = 0; i < edit->count; i++) {
        Move move = edit->items[i];
        int index = move.point.row * row_length + move.point.column;
        put_number(out, (uint32_t)(index - before));
        put_number(out, (uint32_t)(move.centimetres < 0 ? -2 * move.centimetres - 1 : 2 * move.centimetres));
        before = index;
    }
}

static void put_level(Text *out, const Text *level) {
    uLongf size = compressBound((uLong)level->length);
    Bytef *packed = NEW(Bytef, size);
    if (compress2(packed, &size, (const Bytef *)text_string(level), (uLong)level->length, Z_BEST_COMPRESSION) != Z_OK)
        abort(); // out of memory
    put_number(out, (uint32_t)level->length);
    text_append(out, packed, size);
    free(packed);
}

void code_encode(const Code *code, Text *out) {
    put_number(out, CODE_VERSION * FLAG_LIMIT | (*code->id ? NAMES_A_HOLE : 0) | (code->has_edit ? HAS_EDIT : 0));
    if (code->has_edit)
        put_edit(out, &code->edit);
    if (*code->id) {
        put_number(out, code->fingerprint);
        text_print(out, "%s", code->id);
    } else {
        put_level(out, &code->level);
    }
}

typedef struct Reader {
    const unsigned char *next;
    const unsigned char *end;
    bool has_failed;
} Reader;

// 0 once anything has failed.
static uint32_t take_number(Reader *reader, uint32_t most) {
    uint64_t number = 0;
    for (int shift = 0; shift < 32 && reader->next < reader->end && !reader->has_failed; shift += 7) {
        unsigned char byte = *reader->next++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (number > most)
            break;
        if (byte < 0x80)
            return (uint32_t)number;
    }
    reader->has_failed = true;
    return 0;
}

static Moves take_edit(Reader *reader) {
    int count = (int)take_number(reader, MAX_MOVES);
    int row_length = int_max((int)take_number(reader, LONGEST_ROW), 1);
    Moves edit = {NEW(Move, count), count};
    int index = 0;
    for (int i = 0; i < count; i++) {
        index += (int)take_number(reader, (uint32_t)(LONGEST_ROW * row_length - 1 - index));
        int folded = (int)take_number(reader, 2 * MOST_CENTIMETRES);
        edit.items[i] = (Move){{index % row_length, index / row_length}, folded % 2 ? -(folded + 1) / 2 : folded / 2};
    }
    return edit;
}

static void take_id(Reader *reader, Code *code) {
    code->fingerprint = take_number(reader, UINT32_MAX);
    size_t length = (size_t)(reader->end - reader->next);
    if (length == 0 || length >= sizeof code->id || memchr(reader->next, 0, length))
        reader->has_failed = true;
    else
        memcpy(code->id, reader->next, length);
}

static bool take_level(Reader *reader, Text *level, Error *error) {
    uLongf size = take_number(reader, UINT32_MAX);
    if (size > (uLongf)MAX_FILE_MIB << 20)
        return error_set(error, CODE_NAME ": its level is over the limit of %d MiB; ask for a smaller one",
                         MAX_FILE_MIB);
    Bytef *bytes = NEW(Bytef, size + 1);
    if (uncompress(bytes, &size, reader->next, (uLong)(reader->end - reader->next)) == Z_OK)
        text_append(level, bytes, size);
    else
        reader->has_failed = true;
    free(bytes);
    return true;
}

bool code_decode(const unsigned char *bytes, size_t size, Code *code, Error *error) {
    *code = (Code){0};
    Reader reader = {bytes, bytes + size, false};
    uint32_t first = take_number(&reader, UINT32_MAX);
    if (first / FLAG_LIMIT > CODE_VERSION)
        return error_set(error, CODE_NAME ": it is from a newer release; update Terraputt");
    code->has_edit = (first & HAS_EDIT) != 0;
    if (code->has_edit)
        code->edit = take_edit(&reader);
    bool is_read = true;
    if (first & NAMES_A_HOLE)
        take_id(&reader, code);
    else
        is_read = take_level(&reader, &code->level, error);
    if (is_read && reader.has_failed)
        is_read = error_set(error, CODE_NAME ": it is damaged; ask for it again");
    if (!is_read)
        code_free(code);
    return is_read;
}

void code_free(Code *code) {
    text_free(&code->level);
    moves_free(&code->edit);
    *code = (Code){0};
}
