#include "input/typing.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "input/bindings.h"

static_assert(TYPED_ESCAPE < ' ', "edits must not be characters");

static const struct {
    SDL_Keycode key;
    TypedEdit plain;
    TypedEdit with_ctrl;
} EDIT_KEYS[] = {
    {SDLK_BACKSPACE, TYPED_BACKSPACE, TYPED_BACKSPACE_WORD},
    {SDLK_DELETE, TYPED_DELETE, TYPED_DELETE_WORD},
    {SDLK_LEFT, TYPED_LEFT, TYPED_WORD_LEFT},
    {SDLK_RIGHT, TYPED_RIGHT, TYPED_WORD_RIGHT},
    {SDLK_HOME, TYPED_HOME, TYPED_HOME},
    {SDLK_END, TYPED_END, TYPED_END},
    {SDLK_RETURN, TYPED_ENTER, TYPED_ENTER},
    {SDLK_KP_ENTER, TYPED_ENTER, TYPED_ENTER},
    {SDLK_TAB, TYPED_TAB, TYPED_TAB},
    {SDLK_ESCAPE, TYPED_ESCAPE, TYPED_ESCAPE},
};

static const struct {
    char letter;
    TypedEdit edit;
} CHORDS[] = {{'a', TYPED_SELECT_ALL}, {'c', TYPED_COPY}, {'x', TYPED_CUT}, {'v', TYPED_PASTE}};

void typist_begin_frame(Typist *typist, bool is_typing) {
    if (is_typing)
        typist->typed[0] = '\0';
    else
        *typist = (Typist){0};
}

static void append(Typist *typist, const char *text) {
    size_t used = strlen(typist->typed);
    SDL_utf8strlcpy(typist->typed + used, text, sizeof typist->typed - used);
}

static void append_edit(Typist *typist, TypedEdit edit) {
    append(typist, (char[]){(char)edit, '\0'});
}

// Ctrl with Alt is how Windows tells of AltGr.
static bool is_with_ctrl(SDL_Keysym key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

static void take_edit(Typist *typist, SDL_Keysym key) {
    bool with_ctrl = is_with_ctrl(key);
    for (int i = 0; i < COUNT_OF(EDIT_KEYS); i++) {
        if (EDIT_KEYS[i].key != key.sym)
            continue;
        if (key.mod & KMOD_SHIFT)
            append_edit(typist, TYPED_SHIFT);
        append_edit(typist, with_ctrl ? EDIT_KEYS[i].with_ctrl : EDIT_KEYS[i].plain);
    }
    for (int i = 0; i < COUNT_OF(CHORDS) && with_ctrl; i++)
        if (binding_place((Binding){BIND_CHORD, CHORDS[i].letter}) == key.scancode)
            append_edit(typist, CHORDS[i].edit);
}

void typist_take_key(Typist *typist, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    bool *counts = &typist->went_down_while_typing[event->keysym.scancode];
    if (!event->repeat)
        *counts = down;
    // In a layout of another script, X sends a letter even with Ctrl.
    typist->skips_text = down && (!*counts || is_with_ctrl(event->keysym));
    bool ends_again = event->repeat && typist_key_ends_entry(event->keysym.sym);
    if (*counts && !ends_again && !*typist->composing)
        take_edit(typist, event->keysym);
}

void typist_take_text(Typist *typist, const char *text) {
    if (!typist->skips_text && (unsigned char)*text >= ' ')
        append(typist, text);
    typist->skips_text = false;
    typist_take_composition(typist, "", 0);
}

void typist_take_composition(Typist *typist, const char *text, int caret) {
    utf8_copy(typist->composing, sizeof typist->composing, text);
    const char *at = typist->composing;
    for (; *at && caret != 0; caret--) // some methods give -1 for the end
        utf8_next(&at);
    typist->composing_caret = (size_t)(at - typist->composing);
    typist->skips_text &= !*text;
}

bool typist_key_ends_entry(SDL_Keycode key) {
    return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB || key == SDLK_ESCAPE;
}
