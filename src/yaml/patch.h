// Carries the difference between two tidy files over to a third that a person wrote, so that its comments, order and
// spacing stay.
#pragma once

#include "base/text.h"

// All are texts that layout_of takes, and end in a line feed.
// `before` is `written` as the program would write it, and `after` is what it is to
// mean now. Lists are matched entry by entry, but for that under `loose_key`, which a person may have put otherwise.
// Anchors can make the result mean something else, so the caller must read it back.
void yaml_patch(const char *written, const char *before, const char *after, const char *loose_key, Text *out);
