#include "ui/line_edit.h"

#include <stdio.h>
#include <string.h>

#include "input/typing.h"
#include "platform/clipboard.h"

static bool continues_letter(char byte) {
    return (byte & 0xc0) == 0x80;
}

static bool is_control(char byte) {
    return (unsigned char)byte < ' ';
}

static bool is_in_word(char byte) {
    return (unsigned char)byte >= 0x80 || SDL_isalnum(byte) || byte == '_' || byte == '\'';
}

LineEdit line_edit_make(const char *text, size_t size) {
    LineEdit line = {.size = size < MAX_LINE ? size : MAX_LINE};
    line.caret = SDL_utf8strlcpy(line.text, text, line.size);
    return line;
}

size_t line_edit_after(const LineEdit *line, size_t at) {
    if (line->text[at])
        at++;
    while (continues_letter(line->text[at]))
        at++;
    return at;
}

static size_t line_edit_before(const LineEdit *line, size_t at) {
    if (at > 0)
        at--;
    while (at > 0 && continues_letter(line->text[at]))
        at--;
    return at;
}

size_t line_edit_selection_start(const LineEdit *line) {
    return line->caret < line->anchor ? line->caret : line->anchor;
}

size_t line_edit_selection_end(const LineEdit *line) {
    return line->caret > line->anchor ? line->caret : line->anchor;
}

static size_t skip_back(const LineEdit *line, size_t at, bool over_word) {
    while (at > 0 && is_in_word(line->text[at - 1]) == over_word)
        at--;
    return at;
}

static size_t skip_on(const LineEdit *line, size_t at, bool over_word) {
    while (line->text[at] && is_in_word(line->text[at]) == over_word)
        at++;
    return at;
}

void line_edit_select_word(LineEdit *line, size_t at) {
    line->anchor = skip_back(line, at, true);
    line->caret = skip_on(line, at, true);
}

// Where an edit that moves or erases reaches from the caret.
static size_t reach_of(const LineEdit *line, TypedEdit edit) {
    switch (edit) {
    case TYPED_LEFT:
    case TYPED_BACKSPACE:
        return line_edit_before(line, line->caret);
    case TYPED_RIGHT:
    case TYPED_DELETE:
        return line_edit_after(line, line->caret);
    case TYPED_WORD_LEFT:
    case TYPED_BACKSPACE_WORD:
        return skip_back(line, skip_back(line, line->caret, false), true);
    case TYPED_WORD_RIGHT:
    case TYPED_DELETE_WORD:
        return skip_on(line, skip_on(line, line->caret, false), true);
    case TYPED_HOME:
        return 0;
    default:
        return strlen(line->text);
    }
}

static void move_caret(LineEdit *line, TypedEdit edit, bool selects) {
    bool drops_selection = !selects && line->caret != line->anchor;
    if (drops_selection && edit == TYPED_LEFT)
        line->caret = line_edit_selection_start(line);
    else if (drops_selection && edit == TYPED_RIGHT)
        line->caret = line_edit_selection_end(line);
    else
        line->caret = reach_of(line, edit);
    if (!selects)
        line->anchor = line->caret;
}

// With as many whole letters as fit.
static void replace_selection(LineEdit *line, const char *with, size_t length) {
    size_t start = line_edit_selection_start(line);
    const char *rest = line->text + line_edit_selection_end(line);
    size_t room = line->size - 1 - start - strlen(rest);
    if (length > room) {
        length = room;
        while (length > 0 && continues_letter(with[length]))
            length--;
    }
    memmove(line->text + start + length, rest, strlen(rest) + 1);
    memcpy(line->text + start, with, length);
    line->caret = line->anchor = start + length;
}

void line_edit_erase_selection(LineEdit *line) {
    replace_selection(line, "", 0);
}

static void copy_selection(const LineEdit *line) {
    size_t start = line_edit_selection_start(line);
    char selected[MAX_LINE];
    snprintf(selected, sizeof selected, "%.*s", (int)(line_edit_selection_end(line) - start), line->text + start);
    if (*selected)
        clipboard_set(selected);
}

// Breaks between lines become spaces, and one at the end is dropped.
static void paste(LineEdit *line) {
    Text pasted = {0};
    clipboard_get(&pasted);
    size_t length = pasted.length;
    while (length > 0 && is_control(pasted.bytes[length - 1]))
        length--;
    for (size_t i = 0; i < length; i++)
        if (is_control(pasted.bytes[i]))
            pasted.bytes[i] = ' ';
    if (length > 0)
        replace_selection(line, pasted.bytes, length);
    text_free(&pasted);
}

static LineEnd apply_edit(LineEdit *line, TypedEdit edit, bool with_shift) {
    switch (edit) {
    case TYPED_BACKSPACE:
    case TYPED_DELETE:
    case TYPED_BACKSPACE_WORD:
    case TYPED_DELETE_WORD:
        if (line->caret == line->anchor)
            line->anchor = reach_of(line, edit);
        line_edit_erase_selection(line);
        break;
    case TYPED_LEFT:
    case TYPED_RIGHT:
    case TYPED_WORD_LEFT:
    case TYPED_WORD_RIGHT:
    case TYPED_HOME:
    case TYPED_END:
        move_caret(line, edit, with_shift);
        break;
    case TYPED_SELECT_ALL:
        line->anchor = 0;
        line->caret = strlen(line->text);
        break;
    case TYPED_COPY:
        copy_selection(line);
        break;
    case TYPED_CUT:
        copy_selection(line);
        line_edit_erase_selection(line);
        break;
    case TYPED_PASTE:
        paste(line);
        break;
    case TYPED_ENTER:
        return LINE_ENTERED;
    case TYPED_TAB:
        return with_shift ? LINE_TO_PREVIOUS : LINE_TO_NEXT;
    case TYPED_ESCAPE:
        return LINE_CANCELLED;
    case TYPED_SHIFT:
        break;
    }
    return LINE_OPEN;
}

LineEnd line_edit_type(LineEdit *line, const char *typed) {
    LineEnd end = LINE_OPEN;
    bool with_shift = false;
    while (*typed && end == LINE_OPEN) {
        size_t length = 1;
        if (is_control(*typed)) {
            end = apply_edit(line, (TypedEdit)*typed, with_shift);
        } else {
            while (!is_control(typed[length]))
                length++;
            replace_selection(line, typed, length);
        }
        with_shift = *typed == TYPED_SHIFT;
        typed += length;
    }
    return end;
}
