// A growing run of bytes. Start from {0}. Once anything was added, `bytes` ends in a zero that `length` leaves out.
// Numbers get a decimal point because the program never sets LC_NUMERIC.
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#endif

typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void text_append(Text *text, const void *bytes, size_t length);
PRINTF_LIKE(2) void text_print(Text *text, const char *format, ...);
void text_print_list(Text *text, const char *format, va_list arguments);
// Appends UTF-8 between double quotes, escaped so that both JSON and YAML read it back unchanged.
// A byte that is not UTF-8 is first spelt out, as by text_append_utf8.
void text_quote(Text *text, const char *string);
// Appends the bytes, and spells out any that is not UTF-8, as \xe9.
void text_append_utf8(Text *text, const char *string);
// The same, and control characters too, line breaks aside, so that a terminal obeys nothing in it.
void text_append_printable(Text *text, const char *string);
// The content, "" if there is none.
const char *text_string(const Text *text);
// Empties it and keeps its memory.
void text_clear(Text *text);
void text_free(Text *text);

// The bytes in the character that starts a string, or 0 if it is not UTF-8.
int utf8_character_size(const char *string);
// Copies as many whole characters as fit.
void utf8_copy(char *to, size_t size, const char *from);
// Reads a character and moves past it. A byte that is not UTF-8 reads as U+FFFD.
uint32_t utf8_next(const char **string);
