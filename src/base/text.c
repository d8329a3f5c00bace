#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>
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

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    va_start(arguments, format);
    vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_quote(Text *text, const char *string) {
    text_append(text, "\"", 1);
    for (const unsigned char *c = (const unsigned char *)string; *c; c++) {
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
