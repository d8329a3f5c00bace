#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath
#include "base/file.h"

#include "base/memory.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define SEPARATORS "/\\"
#define fsync _commit
#define mkdir(path, mode) mkdir(path)
#define realpath(path, whole) _fullpath(whole, path, PATH_SIZE)
#else
#define SEPARATORS "/"
#endif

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
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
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

static bool refuse(Error *error, const char *path, const char *action) {
    return error_set(error, "%s: cannot be %s: %s", path, action, strerror(errno));
}

bool file_read(const char *path, int limit_mib, Text *content, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, path, "read");
    size_t limit = content->length + ((size_t)limit_mib << 20), got;
    char chunk[1 << 14];
    do {
        got = fread(chunk, 1, sizeof chunk, file);
        text_append(content, chunk, got);
    } while (got == sizeof chunk && content->length <= limit);
    bool read = !ferror(file) || refuse(error, path, "read");
    fclose(file);
    if (read && content->length > limit)
        return error_set(error, "%s:1:1: the file is over the limit of %d MiB; make it smaller", path, limit_mib);
    return read;
}

// Leaves the cause of a failure in errno.
static bool replace(const char *from, const char *to) {
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
#else
    return rename(from, to) == 0;
#endif
}

// Leaves the cause of a failure in errno.
static bool fill(const char *path, const void *bytes, size_t size, bool to_disk) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool filled =
        (!size || fwrite(bytes, size, 1, file) == 1) && fflush(file) == 0 && (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && filled;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) // a pipe or a device must not be replaced by a file
        return fill(path, bytes, size, false) || refuse(error, path, "written");
    if (exists && access(path, W_OK) != 0)
        return refuse(error, path, "written");

    Path target; // through a link, it is the file that is replaced
    if (!exists || !realpath(path, target.text))
        target = path_format("%s", path);
    int folder_length = (int)(path_name(target.text) - target.text);
    Path aside = path_format("%.*s.terraputt-%d.part", folder_length, target.text, (int)getpid());
    bool filled = fill(aside.text, bytes, size, true);
    if (filled && exists)
        chmod(aside.text, old.st_mode);
    if (filled && replace(aside.text, target.text))
        return true;
    refuse(error, path, "written");
    remove(aside.text);
    return false;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return replace(from, to) || refuse(error, from, "renamed");
}

FileInfo file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    int64_t modified = (int64_t)status.st_mtime * 1000000;
#ifdef __linux__
    modified += status.st_mtim.tv_nsec / 1000;
#endif
    return (FileInfo){true, S_ISDIR(status.st_mode), status.st_size, modified};
}

bool folder_make(const char *path, Error *error) {
    for (const char *c = path; *c; c++)
        if (strchr(SEPARATORS, *c))
            mkdir(path_format("%.*s", (int)(c - path), path).text, 0777);
    return file_info(path).is_folder || mkdir(path, 0777) == 0 || refuse(error, path, "made");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Listing folder_list(const char *path) {
    Listing listing = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return listing;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        listing.names = memory_resize(listing.names, (size_t)listing.count + 1, sizeof(char *));
        listing.names[listing.count++] = string_copy(entry->d_name);
    }
    closedir(folder);
    if (listing.names)
        qsort(listing.names, (size_t)listing.count, sizeof(char *), compare_names);
    return listing;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
