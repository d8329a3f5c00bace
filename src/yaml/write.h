// Writes single values of YAML so that they read back the same.
#pragma once

#include "base/text.h"

// The shortest decimal that reads back as the same number.
void write_number(Text *out, double number);
// Bare where YAML allows it, else quoted. Fit for a key or a value, in a block or between brackets.
void write_text(Text *out, const char *text);
// The same for a value on a line of its own, where commas and question marks need no quotes.
void write_sentence(Text *out, const char *text);
