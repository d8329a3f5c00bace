#include "game/journal.h"

#include <stdarg.h>
#include <stdlib.h>

void journal(const char *format, ...) {
    if (!getenv("TERRAPUTT_JOURNAL"))
        return;
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
}
