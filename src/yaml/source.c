#include "yaml/source.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/translatable.h"

#include <string.h>

static void append_character(Text *text, uint32_t code) {
    static const unsigned char LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    unsigned char bytes[4] = {(unsigned char)(LEADS[tail] | code >> 6 * tail)};
    for (int i = 1; i <= tail; i++)
        bytes[i] = (unsigned char)(0x80 | (code >> 6 * (tail - i) & 0x3f));
    text_append(text, bytes, (size_t)tail + 1);
}

void source_from_utf16(Text *source, const unsigned char *bytes, size_t size, bool big_endian) {
    uint32_t high = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
        if (unit >> 10 == 0xd800 >> 10)
            high = unit & 0x3ff;
        else
            append_character(source, unit >> 10 == 0xdc00 >> 10 ? 0x10000 + (high << 10 | (unit & 0x3ff)) : unit);
    }
}

static size_t line_length(const char *line) {
    return strcspn(line, "\r\n");
}

static const char *next_line(const char *line) {
    line += line_length(line);
    line += *line == '\r';
    return line + (*line == '\n');
}

static const char *first_line(const char *source) {
    return strncmp(source, "\xef\xbb\xbf", 3) == 0 ? source + 3 : source;
}

const char *source_line(const char *source, int line) {
    source = first_line(source);
    while (--line > 0 && *source)
        source = next_line(source);
    return source;
}

Mark source_end(const char *source) {
    Mark mark = {1, 1};
    for (source = first_line(source); source[line_length(source)]; source = next_line(source))
        mark.line++;
    for (; *source; source++)
        mark.column += (*source & 0xc0) != 0x80;
    return mark;
}

// YAML ends a comment at three more characters than people do.
static bool has_rare_break(const char *text) {
    return strstr(text, "\xc2\x85") || strstr(text, "\xe2\x80\xa8") || strstr(text, "\xe2\x80\xa9");
}

char *source_comment(const char *source) {
    Text comment = {0};
    size_t kept = 0;
    for (const char *line = first_line(source); *line; line = next_line(line)) {
        const char *start = line + strspn(line, " \t");
        size_t length = line_length(start);
        if (*start == '%' || strncmp(start, "---", 3) == 0 || (!length && !kept))
            continue;
        if (length && *start != '#')
            break;
        text_append(&comment, start, length);
        text_append(&comment, "\n", 1);
        if (has_rare_break(comment.bytes + comment.length - length - 1))
            break;
        if (length)
            kept = comment.length;
    }
    char *whole = NEW(char, kept + 1);
    memcpy(whole, text_string(&comment), kept);
    text_free(&comment);
    return whole;
}

const char *source_lookalike(const char *source, int line) {
    static const char *const LOOKALIKES[][2] = {
        {NO_BREAK_SPACE, ERROR_WORDS("this line has a non-breaking space; type a plain one")},
        {"```", ERROR_WORDS("this line is a fence from a chat or a web page; delete it")},
        {"\u200b", ERROR_WORDS("this line has an invisible zero-width space; retype it")},
        {"\ufeff", ERROR_WORDS("this line has an invisible byte order mark; retype it")},
        {"\u3000", ERROR_WORDS("this line has a full-width space; type a plain one")},
        {"\uff1a", ERROR_WORDS("this line has a full-width colon; type a plain one")},
        {"\uff0c", ERROR_WORDS("this line has a full-width comma; type a plain one")},
        {"\u201c", ERROR_WORDS("this line has curly quotes; type straight ones")},
        {"\u201d", ERROR_WORDS("this line has curly quotes; type straight ones")},
        {"\u2018", ERROR_WORDS("this line has curly quotes; type straight ones")},
        {"\u2013 ", ERROR_WORDS("this line has a dash; type a hyphen")},
        {"\u2022 ", ERROR_WORDS("this line has a bullet; type a hyphen")},
        {"\u2026", ERROR_WORDS("this line has an ellipsis character; type three full stops")},
    };
    const char *start = source_line(source, line);
    char text[512];
    snprintf(text, sizeof text, "%.*s", (int)line_length(start), start);
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (strstr(text, LOOKALIKES[i][0]))
            return LOOKALIKES[i][1];
    return NULL;
}
