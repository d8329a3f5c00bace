// Turns keys into what a text field needs: characters, and the edits between them.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { MAX_TYPED = 256 };

// Each is one byte, below any character.
typedef enum TypedEdit {
    TYPED_BACKSPACE = 1,
    TYPED_DELETE,
    TYPED_BACKSPACE_WORD,
    TYPED_DELETE_WORD,
    TYPED_LEFT,
    TYPED_RIGHT,
    TYPED_WORD_LEFT,
    TYPED_WORD_RIGHT,
    TYPED_HOME,
    TYPED_END,
    TYPED_SHIFT, // the edit that follows was made with Shift
    TYPED_SELECT_ALL,
    TYPED_COPY,
    TYPED_CUT,
    TYPED_PASTE,
    TYPED_ENTER,
    TYPED_TAB,
    TYPED_ESCAPE,
} TypedEdit;

// Start from {0}. Keys that were already down when the typing began type nothing.
typedef struct Typist {
    char typed[MAX_TYPED];     // in this frame: UTF-8 and TypedEdits, in the order in which they came
    char composing[MAX_TYPED]; // by an input method, which has yet to hand it over
    size_t composing_caret;    // in bytes
    bool went_down_while_typing[SDL_NUM_SCANCODES];
    bool skips_text; // the next text comes from a key that does not count
} Typist;

void typist_begin_frame(Typist *typist, bool is_typing);
void typist_take_key(Typist *typist, const SDL_KeyboardEvent *event);
void typist_take_text(Typist *typist, const char *text);
// `caret` counts letters.
void typist_take_composition(Typist *typist, const char *text, int caret);
bool typist_key_ends_entry(SDL_Keycode key);
