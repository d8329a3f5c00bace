// A running account of what the game does, for bug reports and for the tests that drive the real window.
#pragma once

#include <stdbool.h>

#include "base/text.h"

// Whether TERRAPUTT_JOURNAL is set in the environment.
bool journal_is_on(void);
// Writes a line to standard error if it is on. It is not translated.
PRINTF_LIKE(1) void journal(const char *format, ...);
