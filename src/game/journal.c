#include "game/journal.h"

#include <stdarg.h>
#include <stdlib.h>

bool journal_is_on(void) {
    return getenv("TERRAPUTT_JOURNAL") != NULL;
}

void journal(const char *format, ...) {
    if (!journal_is_on())
        return;
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
}
