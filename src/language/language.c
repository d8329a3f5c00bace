#include "language/language.h"

#include "base/file.h"
#include "language/catalogue.h"
#include "language/error_words.h"

#include <SDL.h>
#include <string.h>

static Catalogue catalogue;

const char *tr(const char *english) {
    const char *found = catalogue_find(&catalogue, english), *context_end = found ? NULL : strchr(english, '\4');
    return found ? found : context_end ? context_end + 1 : english;
}

const char *tr_count(const char *one, const char *many, int count) {
    const char *found = catalogue_find_plural(&catalogue, one, count < 0 ? -(unsigned)count : (unsigned)count);
    return found ? found : count == 1 ? one : many;
}

const char *tr_error(const char *english) {
    Text translated = {0};
    error_words_translate(&catalogue, english, &translated);
    const char *kept = phrase("%s", text_string(&translated));
    text_free(&translated);
    return kept;
}

static Path catalogue_path(const char *data_folder, const char *code) {
    return path_format("%s/locale/%s.mo", data_folder, code);
}

// Without their names, for which each would have to be read.
static Languages list_codes(const char *data_folder) {
    Languages languages = {.all = {{"en", "English", false}}, .count = 1};
    Listing files = folder_list(path_format("%s/locale", data_folder).text);
    for (int i = 0; i < files.count && languages.count < MAX_LANGUAGES; i++) {
        if (!path_has_ending(files.names[i], ".mo"))
            continue;
        *strrchr(files.names[i], '.') = '\0';
        utf8_copy(languages.all[languages.count++].code, LANGUAGE_CODE_SIZE, files.names[i]);
    }
    listing_free(&files);
    return languages;
}

Languages languages_list(const char *data_folder) {
    Languages languages = list_codes(data_folder);
    for (Language *language = languages.all + 1; language < languages.all + languages.count; language++) {
        Catalogue read;
        Error error; // it is told if the language is chosen
        char by_model[8];
        catalogue_read(catalogue_path(data_folder, language->code).text, &read, &error);
        catalogue_field(&read, "X-Language-Name", language->name, sizeof language->name);
        catalogue_field(&read, "X-Model-Translated", by_model, sizeof by_model);
        catalogue_free(&read);
        language->is_model_translated = strcmp(by_model, "yes") == 0;
        if (!*language->name)
            utf8_copy(language->name, sizeof language->name, language->code);
    }
    return languages;
}

// 3 for the same language and region; 2 if the code names the language alone, 1 another region, 0 another language.
static int likeness(const char *wanted, const char *code) {
    size_t language = strcspn(wanted, "_-.@:"), whole = strcspn(wanted, ".@:");
    if (language != strcspn(code, "_") || SDL_strncasecmp(wanted, code, language) != 0)
        return 0;
    if (!code[language])
        return whole == language ? 3 : 2;
    const char *region = code + language + 1; // which ends "zh-Hans-CN" as it does "zh_CN"
    size_t length = strlen(region);
    return whole > language + length && SDL_strncasecmp(wanted + whole - length, region, length) == 0 ? 3 : 1;
}

int languages_find(const Languages *languages, const char *code) {
    int found = -1, best = 0;
    for (int i = 0; i < languages->count; i++) {
        int like = likeness(code, languages->all[i].code);
        found = like > best ? i : found;
        best = like > best ? like : best;
    }
    return found;
}

// Appends the locales that the player wants, the first choice first, each with a colon after it.
static void list_wanted(Text *wanted) {
    // In gettext's order, which SDL does not follow.
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < SDL_arraysize(VARIABLES); i++) {
        const char *names = SDL_getenv(VARIABLES[i]);
        if (names && *names) {
            text_print(wanted, "%s:", names);
            return;
        }
    }
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = preferred; locale && locale->language; locale++)
        text_print(wanted, locale->country ? "%s_%s:" : "%s:", locale->language, locale->country);
    SDL_free(preferred);
}

static int system_language(const Languages *languages) {
    Text wanted = {0};
    list_wanted(&wanted);
    int found = -1;
    for (const char *name = text_string(&wanted); *name && found < 0; name = strchr(name, ':') + 1)
        found = languages_find(languages, name);
    text_free(&wanted);
    return found < 0 ? 0 : found;
}

bool language_set(const char *code, const char *data_folder, Error *error) {
    catalogue_free(&catalogue);
    Languages languages = list_codes(data_folder);
    int found = SDL_strcasecmp(code, "system") == 0 ? system_language(&languages) : languages_find(&languages, code);
    if (found < 0)
        return error_set(error, "%s: there is no such catalogue of translations; choose another language in Settings",
                         catalogue_path(data_folder, code).text);
    return found == 0 || catalogue_read(catalogue_path(data_folder, languages.all[found].code).text, &catalogue, error);
}
