#include "platform/alert.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// A desktop gives a program no standard error, or the null device, or a log that nobody watches.
static bool is_heard(void) {
    int stream = fileno(stderr);
    struct stat kind;
    return stream >= 0 && fstat(stream, &kind) == 0 && (isatty(stream) || S_ISFIFO(kind.st_mode));
}

// Not every system's box wraps its text.
static void break_lines(char *text) {
    enum { WIDEST = 64 };
    char *line = text;
    char *space = NULL;
    for (char *at = text; *at; at++) {
        if (*at == ' ')
            space = at;
        if (*at == '\n') {
            line = at;
        } else if (at - line > WIDEST && space && space > line) {
            *space = '\n';
            line = space;
        }
    }
}

void alert_if_unheard(const Error *error) {
    if (is_heard())
        return;
    Error shown = *error;
    break_lines(shown.text);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Terraputt cannot start", shown.text, NULL);
}
