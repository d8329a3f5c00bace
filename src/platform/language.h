// Translation through gettext catalogues. Every word that a player reads goes through tr.
#pragma once

#include "base/error.h"

typedef enum Language { LANGUAGE_SYSTEM, LANGUAGE_ENGLISH, LANGUAGE_ITALIAN, LANGUAGE_COUNT } Language;

// As the settings file and the catalogues' folders spell them.
extern const char *const LANGUAGE_CODES[LANGUAGE_COUNT];

// Marks a string in a table for translation; pass it through tr where it is shown.
#define TRANSLATABLE(english) english

// The text in the present language, or itself if the catalogue lacks it. It stays valid until the language changes, so
// translate where text is shown, and keep the English. A shipped level's name and text are in the catalogue too.
__attribute__((format_arg(1))) const char *tr(const char *english);
__attribute__((format_arg(1), format_arg(2))) const char *tr_count(const char *one, const char *many, int count);

// On failure the language is English. Setting English frees the catalogue.
bool language_set(Language language, const char *data_folder, Error *error);
