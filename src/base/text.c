#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

// Lengthens the text and returns the new part.
static char *extend(Text *text, size_t length) {
    if (!text->bytes || text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length) + 64;
        text->bytes = memory_resize(text->bytes, text->capacity, 1);
    }
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

void text_append(Text *text, const void *bytes, size_t length) {
    char *end = extend(text, length);
    if (length)
        memcpy(end, bytes, length);
}

void text_print_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length >= 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print_list(text, format, arguments);
    va_end(arguments);
}

int utf8_character_size(const char *string) {
    // RFC 3629, section 4: the range of the second byte rules out long forms, surrogates and all past U+10FFFF.
    static const struct {
        unsigned char last_lead, size, low, high;
    } FORMS[] = {{0x7f, 1, 0, 0},       {0xc1, 0, 0, 0},       {0xdf, 2, 0x80, 0xbf}, {0xe0, 3, 0xa0, 0xbf},
                 {0xec, 3, 0x80, 0xbf}, {0xed, 3, 0x80, 0x9f}, {0xef, 3, 0x80, 0xbf}, {0xf0, 4, 0x90, 0xbf},
                 {0xf3, 4, 0x80, 0xbf}, {0xf4, 4, 0x80, 0x8f}, {0xff, 0, 0, 0}};
    const unsigned char *bytes = (const unsigned char *)string;
    int form = 0;
    while (bytes[0] > FORMS[form].last_lead)
        form++;
    if (FORMS[form].size > 1 && (bytes[1] < FORMS[form].low || bytes[1] > FORMS[form].high))
        return 0;
    for (int i = 2; i < FORMS[form].size; i++)
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
    return FORMS[form].size;
}

uint32_t utf8_next(const char **string) {
    const unsigned char *bytes = (const unsigned char *)*string;
    int size = utf8_character_size(*string);
    *string += size ? size : 1;
    if (size <= 1)
        return size ? bytes[0] : 0xfffd;
    uint32_t code = bytes[0] & (0x7fU >> size);
    for (int i = 1; i < size; i++)
        code = code << 6 | (bytes[i] & 0x3f);
    return code;
}

void utf8_copy(char *to, size_t size, const char *from) {
    Text valid = {0};
    text_append_utf8(&valid, from);
    const char *bytes = text_string(&valid);
    size_t length = strnlen(bytes, size - 1);
    while (length > 0 && (bytes[length] & 0xc0) == 0x80)
        length--;
    memcpy(to, bytes, length);
    to[length] = '\0';
    text_free(&valid);
}

static bool starts_with_control(const char *string) {
    const unsigned char *c = (const unsigned char *)string;
    return (c[0] < 0x20 && c[0] != '\n') || c[0] == 0x7f || (c[0] == 0xc2 && c[1] < 0xa0);
}

static void append_spelling_out(Text *text, const char *string, bool controls_too) {
    while (*string) {
        int size = utf8_character_size(string);
        if (size == 0 || (controls_too && starts_with_control(string))) {
            text_print(text, "\\x%02x", (unsigned char)*string++);
        } else {
            text_append(text, string, (size_t)size);
            string += size;
        }
    }
}

void text_append_utf8(Text *text, const char *string) {
    append_spelling_out(text, string, false);
}

void text_append_printable(Text *text, const char *string) {
    append_spelling_out(text, string, true);
}

void text_quote(Text *text, const char *string) {
    Text valid = {0};
    text_append_utf8(&valid, string);
    text_append(text, "\"", 1);
    for (const unsigned char *c = (const unsigned char *)text_string(&valid); *c; c++) {
        if (*c == '"' || *c == '\\') {
            text_print(text, "\\%c", *c);
        } else if (*c == '\n') {
            text_print(text, "\\n");
        } else if (*c < 0x20 || *c == 0x7f) {
            text_print(text, "\\u%04x", *c);
        } else if (c[0] == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0) { // the second set of control characters
            text_print(text, "\\u%04x", *++c);
        } else if ((c[0] == 0xe2 && c[1] == 0x80 && (c[2] == 0xa8 || c[2] == 0xa9)) || // YAML's other line breaks
                   (c[0] == 0xef && c[1] == 0xbf && c[2] >= 0xbe)) {                   // and what it forbids
            text_print(text, "\\u%04x", (c[0] & 15U) << 12 | (c[1] & 63U) << 6 | (c[2] & 63U));
            c += 2;
        } else {
            text_append(text, c, 1);
        }
    }
    text_append(text, "\"", 1);
    text_free(&valid);
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
