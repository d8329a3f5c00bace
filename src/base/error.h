// Why something failed, in words for the player. A function that can fail returns false and fills one in.
#pragma once

#include "base/text.h"

#include <stdbool.h>

typedef struct Error {
    char text[2048];
} Error;

// The text is made printable, whatever file names are in it. Returns false,
// so that a failure is one statement: return error_set(...).
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
