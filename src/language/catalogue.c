#include "language/catalogue.h"

#include "base/file.h"
#include "base/memory.h"
#include "language/phrase.h"
#include "language/plural_rule.h"

#include <SDL.h>
#include <string.h>

// The file starts with 32-bit words. Its two tables give a length and a place for each string.
#define MAGIC 0x950412deU
enum { MAGIC_AT = 0, COUNT_AT = 8, ENGLISH_AT = 12, TRANSLATED_AT = 16, ENTRY_BYTES = 8, LIMIT_MIB = 4 };

// 0 past the end.
static uint64_t word_at(const Text *file, uint64_t place) {
    uint32_t word = 0;
    if (place + sizeof word <= file->length)
        memcpy(&word, file->bytes + place, sizeof word);
    return SDL_SwapLE32(word);
}

// NULL unless it is UTF-8, lies within the file and ends in a zero.
static const char *string_at(const Text *file, int table, uint64_t index, const char **end) {
    uint64_t entry = word_at(file, table) + index * ENTRY_BYTES;
    uint64_t length = word_at(file, entry), place = word_at(file, entry + 4);
    if (place == 0 || place + length >= file->length || file->bytes[place + length])
        return NULL;
    *end = file->bytes + place + length;
    for (const char *at = file->bytes + place; at < *end; at += utf8_character_size(at))
        if (utf8_character_size(at) == 0)
            return NULL;
    return file->bytes + place;
}

// Where the English has a plural, that says what the values are.
static bool is_usable(Translation translation, const char *english_end) {
    const char *english = translation.english, *plural = english + strlen(english) + 1;
    for (const char *form = translation.forms; form <= translation.end; form += strlen(form) + 1)
        if (!*form || !phrase_takes_same_values(plural <= english_end ? plural : english, form))
            return false;
    return true;
}

static bool index_translations(Catalogue *catalogue) {
    const Text *file = &catalogue->file;
    uint64_t count = word_at(file, COUNT_AT);
    if (word_at(file, MAGIC_AT) != MAGIC || count > file->length / ENTRY_BYTES)
        return false;
    catalogue->translations = NEW(Translation, count);
    for (uint64_t i = 0; i < count; i++) {
        const char *english_end;
        Translation translation = {.english = string_at(file, ENGLISH_AT, i, &english_end)};
        translation.forms = string_at(file, TRANSLATED_AT, i, &translation.end);
        if (!translation.english || !translation.forms)
            return false;
        if (!*translation.english)
            catalogue->header = translation.forms;
        else if (is_usable(translation, english_end))
            catalogue->translations[catalogue->count++] = translation;
    }
    const char *rule = catalogue->header ? strstr(catalogue->header, "plural=") : NULL;
    catalogue->plural_rule = rule ? rule + strlen("plural=") : "n != 1";
    return plural_form(catalogue->plural_rule, 1) >= 0;
}

bool catalogue_read(const char *path, Catalogue *catalogue, Error *error) {
    *catalogue = (Catalogue){0};
    bool read = file_read(path, LIMIT_MIB, &catalogue->file, error);
    if (read && index_translations(catalogue))
        return true;
    catalogue_free(catalogue);
    return read && error_set(error, "%s: this is not a catalogue of translations; install the game again", path);
}

void catalogue_free(Catalogue *catalogue) {
    text_free(&catalogue->file);
    free(catalogue->translations);
    *catalogue = (Catalogue){0};
}

static int compare_english(const void *english, const void *translation) {
    return strcmp(english, ((const Translation *)translation)->english);
}

static const Translation *look_up(const Catalogue *catalogue, const char *english) {
    if (catalogue->count == 0)
        return NULL;
    return bsearch(english, catalogue->translations, catalogue->count, sizeof(Translation), compare_english);
}

const char *catalogue_find(const Catalogue *catalogue, const char *english) {
    const Translation *found = look_up(catalogue, english);
    return found ? found->forms : NULL;
}

const char *catalogue_find_plural(const Catalogue *catalogue, const char *english, unsigned count) {
    const Translation *found = look_up(catalogue, english);
    if (!found)
        return NULL;
    const char *form = found->forms;
    for (int skipped = plural_form(catalogue->plural_rule, count); skipped > 0 && form <= found->end; skipped--)
        form += strlen(form) + 1;
    return form <= found->end ? form : NULL;
}

void catalogue_field(const Catalogue *catalogue, const char *name, char *value, size_t size) {
    const char *found = catalogue->header ? strstr(catalogue->header, name) : NULL;
    found = found ? found + strlen(name) : "";
    utf8_copy(value, size, found + strspn(found, ": "));
    value[strcspn(value, "\n")] = '\0';
}
