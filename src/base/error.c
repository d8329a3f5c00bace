#include "base/error.h"

#include <stdarg.h>

bool error_set(Error *error, const char *format, ...) {
    char raw[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    Text printable = {0};
    text_append_printable(&printable, raw);
    utf8_copy(error->text, sizeof error->text, text_string(&printable));
    text_free(&printable);
    return false;
}
