// A code's letters: base64url of its content's length, that content, and a checksum of both.
#include <string.h>
#include <zlib.h>

#include "share/code.h"

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum { LENGTH_SIZE = 3, CHECKSUM_SIZE = 4 };

// Drops what mail programs add: white space of any kind, and the marks before quoted lines.
static Text without_padding(const char *text) {
    Text bare = {0};
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        if (*c > ' ' && *c < 0x7f && *c != '>')
            text_append(&bare, c, 1);
    return bare;
}

bool code_is_in(const char *text) {
    Text bare = without_padding(text);
    bool is_in = strstr(text_string(&bare), CODE_START) != NULL;
    text_free(&bare);
    return is_in;
}

static void append_number(Text *out, uint32_t number, int size) {
    for (int i = size - 1; i >= 0; i--)
        text_append(out, &(unsigned char){(unsigned char)(number >> 8 * i)}, 1);
}

static uint32_t number_at(const unsigned char *bytes, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

static void append_letters(Text *out, const Text *bytes) {
    unsigned bits = 0;
    int bit_count = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        bits = bits << 8 | (unsigned char)bytes->bytes[i];
        for (bit_count += 8; bit_count >= 6; bit_count -= 6)
            text_append(out, &LETTERS[bits >> (bit_count - 6) & 63], 1);
    }
    if (bit_count > 0)
        text_append(out, &LETTERS[bits << (6 - bit_count) & 63], 1);
}

// Up to the first character that is none of the letters.
static Text bytes_of_letters(const char *letters) {
    Text bytes = {0};
    unsigned bits = 0;
    int bit_count = 0;
    for (size_t i = 0, count = strspn(letters, LETTERS); i < count; i++) {
        bits = bits << 6 | (unsigned)(strchr(LETTERS, letters[i]) - LETTERS);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            append_number(&bytes, bits >> bit_count, 1);
        }
    }
    return bytes;
}

static uint32_t checksum_of(const void *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

void code_write(const Code *code, Text *out) {
    Text content = {0};
    code_encode(code, &content);
    Text bytes = {0};
    append_number(&bytes, (uint32_t)content.length, LENGTH_SIZE);
    text_append(&bytes, content.bytes, content.length);
    append_number(&bytes, checksum_of(bytes.bytes, bytes.length), CHECKSUM_SIZE);
    text_print(out, CODE_START);
    append_letters(out, &bytes);
    text_free(&bytes);
    text_free(&content);
}

// A length that was altered looks like a cut.
static bool refuse_cut(Error *error) {
    return error_set(error,
                     CODE_NAME ": it is cut short, or its start was altered; copy all of it, or ask for it again");
}

// Also the bits of the last letter that no byte needs.
static bool is_unaltered(const char *letters, const Text *all, size_t size) {
    Text again = {0};
    append_letters(&again, &(Text){.bytes = all->bytes, .length = size + CHECKSUM_SIZE});
    bool is_same = strncmp(letters, again.bytes, again.length) == 0;
    text_free(&again);
    return is_same &&
           number_at((const unsigned char *)all->bytes + size, CHECKSUM_SIZE) == checksum_of(all->bytes, size);
}

// Whatever follows the code's stated length is the rest of the message.
static bool read_bytes(const char *letters, const Text *all, Code *code, Error *error) {
    const unsigned char *bytes = (const unsigned char *)all->bytes;
    if (all->length < LENGTH_SIZE)
        return refuse_cut(error);
    size_t size = number_at(bytes, LENGTH_SIZE);
    if (all->length < LENGTH_SIZE + size + CHECKSUM_SIZE)
        return refuse_cut(error);
    if (!is_unaltered(letters, all, LENGTH_SIZE + size))
        return error_set(error, CODE_NAME ": it has been altered on its way; ask for it again");
    return code_decode(bytes + LENGTH_SIZE, size, code, error);
}

bool code_read(const char *text, Code *code, Error *error) {
    *code = (Code){0};
    Text bare = without_padding(text);
    const char *start = strstr(text_string(&bare), CODE_START);
    if (!start) {
        text_free(&bare);
        return error_set(error, CODE_NAME ": there is none here; a code starts with '%s'", CODE_START);
    }
    const char *letters = start + strlen(CODE_START);
    Text bytes = bytes_of_letters(letters);
    bool is_read = read_bytes(letters, &bytes, code, error);
    text_free(&bytes);
    text_free(&bare);
    return is_read;
}
