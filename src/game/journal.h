// A running account of what the game does, for bug reports and for the tests that drive the real window.
#pragma once

#include "base/text.h"

// Writes a line to standard error if TERRAPUTT_JOURNAL is set in the environment. It is not translated.
PRINTF_LIKE(1) void journal(const char *format, ...);
