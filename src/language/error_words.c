#include "language/error_words.h"

#include "base/translatable.h"
#include "language/phrase.h"

#include <string.h>

#define CONTEXT "error\4"
enum { DEEPEST = 32 };

// Named here only so that the template has them: the C library's commonest, and those that xgettext cannot see whole.
__attribute__((unused)) static const char *const OTHER_FORMATS[] = {
    ERROR_WORDS("No such file or directory"),
    ERROR_WORDS("Permission denied"),
    ERROR_WORDS("No space left on device"),
    ERROR_WORDS("Read-only file system"),
    ERROR_WORDS("Is a directory"),
    ERROR_WORDS("Not a directory"),
    ERROR_WORDS("%s: cannot be read: %s"),
    ERROR_WORDS("%s: cannot be written: %s"),
    ERROR_WORDS("%s: course.yaml names it, but the zip lacks it; pack the course again"),
    ERROR_WORDS("the file has too many or too long %sTAG directives; take them out"),
    ERROR_WORDS("a tab cannot indent a line; use spaces"),
    ERROR_WORDS("code"),
    ERROR_WORDS("key"),
    ERROR_WORDS("the first"),
    ERROR_WORDS("this one"),
    ERROR_WORDS("'%s' in '%s' %s"),
    ERROR_WORDS(" The choices here are %s"),
    ERROR_WORDS("%s, and a decimal point in place of any decimal comma"),
    ERROR_WORDS("; write 'heights: |', and each row on a line under it"),
    ERROR_WORDS("; a comma parts two numbers, so write a decimal point in place of any decimal comma"),
    ERROR_WORDS("makes it faster than the limit of %s m/s; give it a longer period"),
    ERROR_WORDS("is too short; write %s seconds or more, with a minus to turn the other way"),
    ERROR_WORDS("takes the walls' paths past the limit of %s places in all; take some out"),
    ERROR_WORDS("passes the limit of %s sliding walls; take some out"),
    ERROR_WORDS("passes the limit of %s moles; take some out"),
    ERROR_WORDS("needs the lattice's points %s m or more apart; make the tiles larger")};

typedef struct Span {
    const char *start;
    size_t length;
} Span;

typedef struct Match {
    const char *translated;
    size_t fixed_bytes; // of the format's own words
    Span values[MAX_PHRASE_VALUES];
} Match;

// The first place in the text, or NULL. A format's first words must start the text, and its last must end it.
static const char *find_words(Span text, Span words, bool at_start, bool at_end) {
    if (words.length > text.length)
        return NULL;
    size_t last = text.length - words.length;
    for (size_t at = at_end ? last : 0; at <= (at_start ? 0 : last); at++)
        if (memcmp(text.start + at, words.start, words.length) == 0)
            return text.start + at;
    return NULL;
}

// Each value takes as little of the text as it can.
static bool match_format(const char *format, Span text, Match *match) {
    Blank blank = {0}, before = {0};
    for (bool more = true; more; before = blank) {
        more = phrase_next_blank(format, &blank);
        const char *start = before.end ? before.end : format;
        Span words = {start, more ? (size_t)(blank.start - start) : strlen(start)};
        const char *found = find_words(text, words, !before.end, !more);
        if (!found)
            return false;
        size_t skipped = (size_t)(found - text.start);
        if (before.end && before.type != '%')
            match->values[before.value] = (Span){text.start, skipped};
        match->fixed_bytes += words.length;
        text = (Span){found + words.length, text.length - skipped - words.length};
    }
    return true;
}

// The format that has most words of its own.
static bool match_catalogue(const Catalogue *catalogue, Span text, Match *best) {
    for (int i = 0; i < catalogue->count; i++) {
        const Translation *entry = &catalogue->translations[i];
        if (strncmp(entry->english, CONTEXT, strlen(CONTEXT)) != 0)
            continue;
        Match match = {.translated = entry->forms};
        if (match_format(entry->english + strlen(CONTEXT), text, &match) && match.fixed_bytes > best->fixed_bytes)
            *best = match;
    }
    return best->translated;
}

// For a format that only joins other texts, and so is its own translation.
static bool match_joining(const char *format, Span text, Match *match) {
    Match tried = {.translated = format};
    if (match_format(format, text, &tried))
        *match = tried;
    return match->translated;
}

// As "a.yaml:3:14: " does.
static bool starts_with_place(Span text) {
    const char *colon = find_words(text, (Span){": ", 2}, false, false);
    return colon && colon > text.start && colon[-1] >= '0' && colon[-1] <= '9';
}

static void translate(const Catalogue *catalogue, Span text, int depth, Text *out) {
    Match match = {0};
    bool found =
        depth < DEEPEST && text.length > 0 &&
        (match_joining("%s\n%s", text, &match) || (starts_with_place(text) && match_joining("%s: %s", text, &match)) ||
         match_catalogue(catalogue, text, &match) || match_joining("'%s' %s", text, &match) ||
         match_joining("%s: %s", text, &match) || match_joining("%s (%s)", text, &match));
    if (!found) {
        text_append(out, text.start, text.length);
        return;
    }
    Text values[MAX_PHRASE_VALUES] = {0};
    for (int i = 0; i < MAX_PHRASE_VALUES && match.values[i].start; i++) {
        Span value = match.values[i];
        bool is_quoted = value.start > text.start && value.start[-1] == '\''; // from the file, and so left as it is
        translate(catalogue, value, is_quoted ? DEEPEST : depth + 1, &values[i]);
    }
    phrase_fill(out, match.translated, values);
    for (int i = 0; i < MAX_PHRASE_VALUES; i++)
        text_free(&values[i]);
}

void error_words_translate(const Catalogue *catalogue, const char *english, Text *out) {
    translate(catalogue, (Span){english, strlen(english)}, catalogue->count > 0 ? 0 : DEEPEST, out);
}
