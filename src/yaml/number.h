// Numbers as people type them, and as they like to read them.
#pragma once

#include <stdbool.h>

typedef struct Digits {
    char text[32];
} Digits;

// A finite decimal, with any spaces around it and any kind of minus sign. Zero has no sign.
bool number_read(const char *text, double *number);
// Why number_read refuses the text, and what to do: the rest of a sentence about it.
const char *number_fault(const char *text);
// Whether a comma stands between digits.
bool number_has_comma(const char *text);

// The shortest that reads back the same.
Digits number_shortest(double number);
// For messages: with commas between thousands.
Digits number_grouped(double number);
