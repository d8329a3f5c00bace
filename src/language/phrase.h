// Puts values into translated words. It is printf, except that:
// - nothing is cut short;
// - a translation may reorder the values, as "%2$s", on every system;
// - a string that runs from right to left, or that holds controls of direction, cannot reorder the words around it.
#pragma once

#include "base/text.h"

#include <stdbool.h>

// It lasts until the frame ends. For the main thread only.
PRINTF_LIKE(1) const char *phrase(const char *format, ...);
const char *phrase_list(const char *format, va_list values);
// Frees all the phrases so far.
void phrases_end_frame(void);

// For one that must be kept longer. No translation fills half of it, which a test checks.
enum { PHRASE_SIZE = 1536 };

enum { MAX_PHRASE_VALUES = 16 };

// The place of one value in a format.
typedef struct Blank {
    const char *start, *end;
    const char *style; // what follows "%" or "%2$"
    int value;         // which of the values, from 0
    char type;         // 's'; 'f'; 'i' for int, 'l' long, 'q' long long, 'z' size_t; '%' for "%%"; '?' for any other
} Blank;

// Start with {0} for a format's first. False past the last.
bool phrase_next_blank(const char *format, Blank *blank);
// Whether the values meant for `english` are safe to put into `translated`.
bool phrase_takes_same_values(const char *english, const char *translated);
// Appends the format with one of the strings in each blank, whatever its type.
void phrase_fill(Text *out, const char *format, const Text strings[MAX_PHRASE_VALUES]);
