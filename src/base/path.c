// Paths as text.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath
#include "base/file.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_SIZE)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

const char *path_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

Path path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    if (length == 0)
        return path_format(".");
    return path_format("%.*s", length > 1 ? length - 1 : length, path);
}

Path path_absolute(const char *path) {
#ifdef _WIN32
    char *whole = _fullpath(NULL, path, 0);
#else
    char *whole = realpath(path, NULL);
#endif
    Path absolute = path_format("%s", whole ? whole : path);
    free(whole);
    return absolute;
}

Path path_safe_name(const char *text) {
    enum { LONGEST = 60 };
    char name[LONGEST + 8] = "";
    size_t length = 0;
    for (const unsigned char *byte = (const unsigned char *)text;
         *byte && (length < LONGEST || ((*byte & 0xc0) == 0x80 && length < LONGEST + 3)); byte++) {
        if (*byte >= 128 || isalnum(*byte))
            name[length++] = (char)(*byte < 128 ? tolower(*byte) : *byte);
        else if (length > 0 && name[length - 1] != '-')
            name[length++] = '-';
    }
    if (length > 0 && name[length - 1] == '-')
        name[--length] = '\0';
    // Windows keeps these for its devices.
    bool is_numbered = length == 4 && isdigit((unsigned char)name[3]) &&
                       (strncmp(name, "com", 3) == 0 || strncmp(name, "lpt", 3) == 0);
    bool is_device = is_numbered || (length == 3 && strstr("con prn aux nul", name));
    return path_format("%s%s", length > 0 ? name : "untitled", is_device ? "-1" : "");
}

bool path_has_ending(const char *path, const char *ending) {
    size_t length = strlen(path), tail = strlen(ending);
    return length >= tail && strcasecmp(path + length - tail, ending) == 0;
}

Path path_unused(const char *folder, const char *stem, const char *ending) {
    Path path = path_format("%s/%s%s", folder, stem, ending);
    for (int number = 2; file_info(path.text).exists; number++)
        path = path_format("%s/%s-%d%s", folder, stem, number, ending);
    return path;
}
