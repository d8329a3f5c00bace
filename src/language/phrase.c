#include "language/phrase.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_ISOLATE = 0x2066, END_ISOLATE = 0x2069 };

static char **phrases;
static int phrase_count, phrase_capacity;

static char type_of(const char *length, const char *letter) {
    size_t marks = (size_t)(letter - length);
    if (*letter && strchr("diuxXoc", *letter))
        return (char)(marks == 0 ? 'i' : marks == 1 ? *length : strncmp(length, "ll", marks) == 0 ? 'q' : '?');
    if (marks > 0 || !*letter)
        return '?';
    return (char)(strchr("feg", *letter) ? 'f' : strchr("s%", *letter) ? *letter : '?');
}

bool phrase_next_blank(const char *format, Blank *blank) {
    int next = blank->end ? blank->value + (blank->type != '%') : 0;
    const char *start = strchr(blank->end ? blank->end : format, '%');
    if (!start)
        return false;
    size_t digits = strspn(start + 1, "0123456789");
    bool is_numbered = digits > 0 && digits <= 2 && start[1 + digits] == '$';
    const char *style = start + 1 + (is_numbered ? digits + 1 : 0);
    const char *length = style + strspn(style, "+- #.*0123456789"), *letter = length + strspn(length, "lz");
    *blank = (Blank){start, letter + (*letter != '\0'), style,
                     is_numbered ? (int)strtol(start + 1, NULL, 10) - 1 : next, type_of(length, letter)};
    if (blank->value < 0 || blank->value >= MAX_PHRASE_VALUES)
        *blank = (Blank){blank->start, blank->end, style, 0, '?'};
    return true;
}

// As "%.*s", whose length comes before it among the values.
static int count_stars(Blank blank) {
    int stars = 0;
    for (const char *at = blank.style; at < blank.end; at++)
        stars += *at == '*';
    return stars;
}

// By value; those that the format does not use stay {0}. False if it gives one value two types.
static bool list_blanks(const char *format, Blank blanks[MAX_PHRASE_VALUES]) {
    bool agrees = true;
    for (Blank blank = {0}; phrase_next_blank(format, &blank);) {
        if (blank.type == '%')
            continue;
        agrees &= !blanks[blank.value].type || blanks[blank.value].type == blank.type;
        blanks[blank.value] = blank;
    }
    return agrees;
}

bool phrase_takes_same_values(const char *english, const char *translated) {
    Blank given[MAX_PHRASE_VALUES] = {0}, taken[MAX_PHRASE_VALUES] = {0};
    list_blanks(english, given);
    bool fits = list_blanks(translated, taken), has_ended = false;
    for (int i = 0; i < MAX_PHRASE_VALUES && fits; i++) {
        has_ended |= !taken[i].type;
        fits = !taken[i].type ||
               (!has_ended && taken[i].type == given[i].type && count_stars(taken[i]) == count_stars(given[i]));
    }
    return fits;
}

// A letter of a script that runs from right to left, or a control of direction.
static bool changes_direction(uint32_t code) {
    static const uint32_t RANGES[][2] = {{0x590, 0x8ff},   {0x200f, 0x200f}, {0x202a, 0x202e},   {0x2066, 0x2069},
                                         {0xfb1d, 0xfdff}, {0xfe70, 0xfeff}, {0x10800, 0x10fff}, {0x1e800, 0x1efff}};
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++)
        if (code >= RANGES[i][0] && code <= RANGES[i][1])
            return true;
    return false;
}

// Between Unicode's isolates, if it needs them. Its own are made to pair up, so that it cannot end ours or outlast it.
static void append_isolated(Text *out, const char *string) {
    bool needs_isolates = false;
    for (const char *at = string; *at && !needs_isolates;)
        needs_isolates = changes_direction(utf8_next(&at));
    if (!needs_isolates) {
        text_append(out, string, strlen(string));
        return;
    }
    int open = 1;
    text_print(out, "\xe2\x81\xa8");
    while (*string) {
        const char *start = string;
        uint32_t code = utf8_next(&string);
        if (code == END_ISOLATE && open == 1)
            continue;
        open += code == END_ISOLATE ? -1 : code >= FIRST_ISOLATE && code < END_ISOLATE;
        text_append(out, start, (size_t)(string - start));
    }
    while (open-- > 0)
        text_print(out, "\xe2\x81\xa9");
}

void phrase_fill(Text *out, const char *format, const Text strings[MAX_PHRASE_VALUES]) {
    const char *rest = format;
    for (Blank blank = {0}; phrase_next_blank(format, &blank); rest = blank.end) {
        text_append(out, rest, (size_t)(blank.start - rest));
        if (blank.type == '?')
            text_append(out, blank.start, (size_t)(blank.end - blank.start));
        else if (strcmp(format, "%s") == 0) // there are no words around it
            text_print(out, "%s", text_string(&strings[0]));
        else
            append_isolated(out, blank.type == '%' ? "%" : text_string(&strings[blank.value]));
    }
    text_append(out, rest, strlen(rest));
}

// Prints the next of the values, and moves past it.
static void print_value(Text *out, Blank blank, va_list *values) {
    Text format = {0};
    text_print(&format, "%%");
    for (const char *at = blank.style; at < blank.end; at++) {
        if (*at == '*')
            text_print(&format, "%d", va_arg(*values, int));
        else
            text_append(&format, at, 1);
    }
    // NOLINTBEGIN(bugprone-branch-clone): it does not tell the types of va_arg apart
    if (blank.type == 's')
        text_print(out, format.bytes, va_arg(*values, const char *));
    else if (blank.type == 'f')
        text_print(out, format.bytes, va_arg(*values, double));
    else if (blank.type == 'i')
        text_print(out, format.bytes, va_arg(*values, int));
    else if (blank.type == 'l')
        text_print(out, format.bytes, va_arg(*values, long));
    else if (blank.type == 'q')
        text_print(out, format.bytes, va_arg(*values, long long));
    else
        text_print(out, format.bytes, va_arg(*values, size_t));
    // NOLINTEND(bugprone-branch-clone)
    text_free(&format);
}

const char *phrase_list(const char *format, va_list values) {
    Blank blanks[MAX_PHRASE_VALUES] = {0};
    Text strings[MAX_PHRASE_VALUES] = {0}, whole = {0};
    list_blanks(format, blanks);
    va_list rest;
    va_copy(rest, values);
    for (int i = 0; i < MAX_PHRASE_VALUES && blanks[i].type && blanks[i].type != '?'; i++)
        print_value(&strings[i], blanks[i], &rest);
    va_end(rest);
    phrase_fill(&whole, format, strings);
    for (int i = 0; i < MAX_PHRASE_VALUES; i++)
        text_free(&strings[i]);
    phrases = memory_reserve(phrases, &phrase_capacity, phrase_count + 1, sizeof *phrases);
    return phrases[phrase_count++] = whole.bytes;
}

const char *phrase(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *whole = phrase_list(format, values);
    va_end(values);
    return whole;
}

void phrases_end_frame(void) {
    while (phrase_count > 0)
        free(phrases[--phrase_count]);
}
