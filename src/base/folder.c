// Making and listing folders.
#include "base/file.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#define mkdir(path, mode) mkdir(path)
#endif

bool folder_make(const char *path, Error *error) {
    for (const char *c = path; *c; c++)
        if (strchr(PATH_SEPARATORS, *c))
            mkdir(path_format("%.*s", (int)(c - path), path).text, 0777);
    return file_info(path).is_folder || mkdir(path, 0777) == 0 ||
           error_set(error, "%s: cannot be made: %s", path, strerror(errno));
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
        listing_add(&listing, entry->d_name);
    }
    closedir(folder);
    if (listing.names)
        qsort(listing.names, (size_t)listing.count, sizeof(char *), compare_names);
    return listing;
}

void listing_add(Listing *listing, const char *name) {
    listing->names = memory_resize(listing->names, (size_t)listing->count + 1, sizeof(char *));
    listing->names[listing->count++] = string_copy(name);
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
