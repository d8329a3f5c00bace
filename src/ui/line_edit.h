// A line of text under edit, with its caret and selection. Places are in bytes, and always between letters.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_LINE = 2048 };

typedef struct LineEdit {
    char text[MAX_LINE];
    size_t size; // that it may fill, with its final zero
    size_t caret;
    size_t anchor; // the selection's other end; the caret's place if there is none
} LineEdit;

typedef enum LineEnd { LINE_OPEN, LINE_ENTERED, LINE_CANCELLED, LINE_TO_NEXT, LINE_TO_PREVIOUS } LineEnd;

// With all of it selected.
LineEdit line_edit_make(const char *text, size_t size);
// Applies a Typist's characters and edits, up to the first that ends the entry. What does not fit is left out.
LineEnd line_edit_type(LineEdit *line, const char *typed);
void line_edit_select_word(LineEdit *line, size_t at);
void line_edit_erase_selection(LineEdit *line);

// The place one letter on, or back; they stop at the ends.
size_t line_edit_after(const LineEdit *line, size_t at);
size_t line_edit_selection_start(const LineEdit *line);
size_t line_edit_selection_end(const LineEdit *line);
