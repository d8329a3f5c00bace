// One language's translations, from a file that msgfmt wrote. They are looked up here because the C library's gettext
// translates nothing unless the system has generated a locale for the language, and Windows has none.
#pragma once

#include "base/error.h"

typedef struct Translation {
    const char *english; // after its context and a "\4", if it has one
    const char *forms;   // one for each plural form, each ending in a zero
    const char *end;     // the zero of the last
} Translation;

// {0} is English.
typedef struct Catalogue {
    Text file;
    Translation *translations; // sorted by their English
    int count;
    const char *header;
    const char *plural_rule;
} Catalogue;

// A translation whose blanks do not fit the English is left out. On failure the catalogue is {0}.
bool catalogue_read(const char *path, Catalogue *catalogue, Error *error);
void catalogue_free(Catalogue *catalogue);

// Each gives NULL if there is none.
const char *catalogue_find(const Catalogue *catalogue, const char *english);
const char *catalogue_find_plural(const Catalogue *catalogue, const char *english, unsigned count);

// Copies the value of a line of the header, or "".
void catalogue_field(const Catalogue *catalogue, const char *name, char *value, size_t size);
