// Errors are written in English, for the terminal and by code that knows no language. To show one translated, its
// text is matched against the formats that the catalogue has in the context "error".
#pragma once

#include "language/catalogue.h"

// Appends it. A part that matches no format stays as it is.
void error_words_translate(const Catalogue *catalogue, const char *english, Text *out);
