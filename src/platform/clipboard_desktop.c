#include "platform/clipboard.h"

#include <SDL.h>

void clipboard_get(Text *out) {
    char *text = SDL_GetClipboardText();
    text_append(out, text, SDL_strlen(text));
    SDL_free(text);
}

bool clipboard_set(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}
