// The catalogues are msgfmt's, but are looked up here: the C library's gettext translates nothing unless the system has
// generated a locale for the language, and Windows has none.
#include "platform/language.h"

#include "base/file.h"

#include <SDL.h>
#include <string.h>

const char *const LANGUAGE_CODES[LANGUAGE_COUNT] = {"system", "en", "it"};

// A catalogue starts with 32-bit words. Its two tables give a length and a place for each string, sorted by the
// English.
#define CATALOGUE_MAGIC 0x950412deU
enum { MAGIC_AT = 0, COUNT_AT = 8, ENGLISH_AT = 12, TRANSLATED_AT = 16, ENTRY_BYTES = 8, CATALOGUE_LIMIT_MIB = 4 };

static Text catalogue;

// 0 past the end, so that a damaged catalogue is never read beyond it.
static size_t word_at(size_t place) {
    uint32_t word = 0;
    if (place + sizeof word <= catalogue.length)
        memcpy(&word, catalogue.bytes + place, sizeof word);
    return SDL_SwapLE32(word);
}

static const char *string_at(size_t table, size_t index, size_t *length) {
    size_t entry = word_at(table) + index * ENTRY_BYTES, place = word_at(entry + 4);
    *length = word_at(entry);
    if (place + *length <= catalogue.length)
        return catalogue.bytes + place;
    *length = 0;
    return "";
}

// Plural forms follow one another, each ending in a zero.
static const char *look_up(const char *english, size_t *length) {
    size_t low = 0, high = *english ? word_at(COUNT_AT) : 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = strcmp(english, string_at(ENGLISH_AT, middle, length));
        if (order == 0)
            return string_at(TRANSLATED_AT, middle, length);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *tr(const char *english) {
    size_t length;
    const char *found = look_up(english, &length);
    return found ? found : english;
}

// Every shipped language has one form for 1 and one for all else.
const char *tr_count(const char *one, const char *many, int count) {
    if (count == 1)
        return tr(one);
    size_t length;
    const char *forms = look_up(one, &length);
    return forms && strlen(forms) < length ? forms + strlen(forms) + 1 : many;
}

// From a name such as "it_IT.UTF-8".
static Language language_named(const char *name) {
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (strcspn(name, "_.:@-") == 2 && strncmp(name, LANGUAGE_CODES[language], 2) == 0)
            return (Language)language;
    return LANGUAGE_ENGLISH;
}

static Language system_language(void) {
    // In gettext's order, which SDL does not follow.
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < SDL_arraysize(VARIABLES); i++) {
        const char *name = SDL_getenv(VARIABLES[i]);
        if (name && *name)
            return language_named(name);
    }
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    Language language = language_named(preferred && preferred->language ? preferred->language : "");
    SDL_free(preferred);
    return language;
}

bool language_set(Language language, const char *data_folder, Error *error) {
    text_free(&catalogue);
    if (language == LANGUAGE_SYSTEM)
        language = system_language();
    if (language == LANGUAGE_ENGLISH)
        return true;
    Path path = path_format("%s/locale/%s.mo", data_folder, LANGUAGE_CODES[language]);
    bool read = file_read(path.text, CATALOGUE_LIMIT_MIB, &catalogue, error);
    if (read && word_at(MAGIC_AT) == CATALOGUE_MAGIC)
        return true;
    text_free(&catalogue);
    return read && error_set(error, "%s: this is not a catalogue of translations; install the game again", path.text);
}
