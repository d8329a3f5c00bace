#include "yaml/write.h"

#include "base/maths.h"
#include "yaml/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void write_number(Text *out, double number) {
    text_print(out, "%s", number_shortest(number).text);
}

// Whether YAML reads it back as the same text. `marks` are the characters that it may hold besides letters and digits.
static bool may_be_bare(const char *text, const char *marks) {
    static const char *const NOT_TEXT[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    for (int i = 0; i < COUNT_OF(NOT_TEXT); i++)
        if (strcasecmp(text, NOT_TEXT[i]) == 0)
            return false;
    const unsigned char *c = (const unsigned char *)text;
    if (*c < 0x80 && !isalpha(*c))
        return false;
    for (; *c; c++) // UTF-8's other line breaks and control characters all start with one of these three
        if (*c < 0x80 ? !isalnum(*c) && !strchr(marks, *c) : *c == 0xc2 || *c == 0xe2 || *c == 0xef)
            return false;
    return c[-1] != ' ';
}

static void write_bare_or_quoted(Text *out, const char *text, const char *marks) {
    if (may_be_bare(text, marks))
        text_print(out, "%s", text);
    else
        text_quote(out, text);
}

void write_text(Text *out, const char *text) {
    write_bare_or_quoted(out, text, " _-./'()!");
}

void write_sentence(Text *out, const char *text) {
    write_bare_or_quoted(out, text, " _-./'()!?,;\"%&+");
}
