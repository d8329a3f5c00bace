#include "campaign/progress_export.h"

#include <string.h>

#include "base/maths.h"
#include "save/parse.h"
#include "save/settings.h"
#include "share/archive.h"

enum { LARGEST_MIB = 16 };

// Settings belong to a machine.
static bool is_exported(const Store *store) {
    return store->kind != &SETTINGS_FILE;
}

bool progress_export(const Profile *profile, const char *path, Error *error) {
    Listing names = {0};
    Text contents[MAX_PROFILE_FILES] = {{0}};
    for (int i = 0; i < profile->file_count; i++) {
        const Store *store = &profile->files[i].store;
        if (is_exported(store)) {
            saved_write(store->kind->layout, store->data, &contents[names.count]);
            listing_add(&names, store->kind->name);
        }
    }
    Text zip = {0};
    bool is_written = archive_write(&names, contents, &zip, error) && file_write(path, zip.bytes, zip.length, error);
    text_free(&zip);
    for (int i = 0; i < names.count; i++)
        text_free(&contents[i]);
    listing_free(&names);
    return is_written;
}

// The store's file in the archive, as a new struct in `*data`.
static bool read_part(const Archive *archive, const char *path, const Store *store, void **data, Error *error) {
    Path name = path_format("%s/%s", path, store->kind->name);
    int index = 0;
    while (index < archive_count(archive) && strcmp(archive_name(archive, index), store->kind->name) != 0)
        index++;
    if (index == archive_count(archive) || archive_size(archive, index) > (uint64_t)LARGEST_MIB << 20)
        return error_set(error, "%s: this is not the game's exported progress; export it again", path);
    Text content = {0};
    *data = saved_create(store->kind->layout);
    bool is_read = archive_read(archive, index, name.text, &content, error) &&
                   parse_player_file(store->kind->layout, name.text, &content, *data, error);
    text_free(&content);
    return is_read;
}

bool progress_import(Profile *profile, const char *path, Error *error) {
    Text zip = {0};
    Archive *archive = file_read(path, LARGEST_MIB, &zip, error) ? archive_open(path, &zip, error) : NULL;
    text_free(&zip);
    void *parts[MAX_PROFILE_FILES] = {0};
    bool is_read = archive != NULL;
    for (int i = 0; is_read && i < profile->file_count; i++)
        if (is_exported(&profile->files[i].store))
            is_read = read_part(archive, path, &profile->files[i].store, &parts[i], error);
    for (int i = 0; i < profile->file_count; i++) {
        ProfileFile *file = &profile->files[i];
        if (parts[i] && is_read) {
            store_merge_other(&file->store, parts[i]);
            *file->unsaved = true;
        }
        if (parts[i])
            saved_destroy(file->store.kind->layout, parts[i]);
    }
    archive_close(archive);
    return is_read;
}
