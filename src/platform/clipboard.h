// The system's clipboard, as UTF-8.
#pragma once

#include <stdbool.h>

#include "base/text.h"

// Appends what it holds: nothing, if that is no text.
void clipboard_get(Text *out);
// False if the system refuses.
bool clipboard_set(const char *text);
