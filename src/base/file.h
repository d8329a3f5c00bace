// Whole files and folders. Paths are UTF-8; on Windows the program's manifest makes that the C library's encoding.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { PATH_SIZE = 4096 };

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

typedef struct Path {
    char text[PATH_SIZE];
} Path;

// A path too long to hold becomes empty, so that using it fails and reaches no other file.
PRINTF_LIKE(1) Path path_format(const char *format, ...);
// What follows the last separator.
const char *path_name(const char *path);
// What comes before it, or ".".
Path path_folder(const char *path);
// From the root, so that it is the same from any working folder. One that leads nowhere stays as it is.
Path path_absolute(const char *path);
// A file name, without an ending, that any system takes and that recalls the text: "Été: 1/2" gives "Été-1-2".
Path path_safe_name(const char *text);
// Whether the name ends so, as ".yaml", in any letter case.
bool path_has_ending(const char *path, const char *ending);
// FOLDER/STEM and the ending, with "-2", "-3" and so on between them if that is taken.
Path path_unused(const char *folder, const char *stem, const char *ending);

// Appends the file to `content`, which the caller frees either way. One over `limit_mib` MiB is refused.
bool file_read(const char *path, int limit_mib, Text *content, Error *error);
// Writes aside, flushes and renames: whatever happens, the path holds the whole old file or the whole new one.
// A pipe, a device, or the file that standard output goes to, is appended to instead.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
// Tries what file_write needs, and changes nothing.
bool file_can_be_written(const char *path, Error *error);
// Replaces `to` if it exists.
bool file_rename(const char *from, const char *to, Error *error);

typedef struct FileInfo {
    bool exists, is_folder;
    int64_t size;
    int64_t modified; // only for comparing with another
} FileInfo;

FileInfo file_info(const char *path);
// True only if it is known not to exist, rather than out of reach.
bool file_is_missing(const char *path);
// Whether both lead to one file or folder, by any spelling or link.
bool file_is_same(const char *path, const char *other);

// Makes its parents too. One that exists is fine.
bool folder_make(const char *path, Error *error);

typedef struct Listing {
    char **names;
    int count;
} Listing;

// The names in a folder, sorted, without hidden ones. Empty if it cannot be read.
Listing folder_list(const char *path);
// Copies the name.
void listing_add(Listing *listing, const char *name);
void listing_free(Listing *listing);
