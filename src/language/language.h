// Translation. Every word that a player reads goes through tr, and takes its values through phrase.
#pragma once

#include "base/error.h"
#include "base/translatable.h"
#include "language/phrase.h"

// The text in the present language, or itself if the catalogue lacks it. It stays valid until the language changes, so
// translate where text is shown, and keep the English. A shipped level's words are in the catalogue too.
__attribute__((format_arg(1))) const char *tr(const char *english);
__attribute__((format_arg(1), format_arg(2))) const char *tr_count(const char *one, const char *many, int count);
// For words that have another meaning elsewhere: tr_in("a player's turn", "Pass").
#define tr_in(context, english) tr(TRANSLATABLE_IN(context, english))
// The text of an Error. It lasts until the frame ends.
const char *tr_error(const char *english);

enum { LANGUAGE_CODE_SIZE = 24, MAX_LANGUAGES = 128 };

// `code` is "system", "en", or the like of "it" or "pt_BR". Without a catalogue for its region, another of its language
// serves. On failure the language is English. Setting English frees the catalogue.
bool language_set(const char *code, const char *data_folder, Error *error);

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    char name[96]; // in itself
    bool is_model_translated;
} Language;

typedef struct Languages {
    Language all[MAX_LANGUAGES];
    int count;
} Languages;

// English, and then each that has a catalogue.
Languages languages_list(const char *data_folder);
// The one that serves for a code, or for a locale such as "it_IT.UTF-8"; -1 if none does.
int languages_find(const Languages *languages, const char *code);
