#include "save/profile.h"

#include <assert.h>

#include "language/language.h"

// Seconds between tries. They grow, since each try may hold up a frame.
#define SHORTEST_WAIT 2.0
#define LONGEST_WAIT 60.0

static void note_result(Profile *profile, StoreResult result, const Error *error) {
    if (result == STORE_DONE || result == STORE_BUSY || profile->has_failed)
        return;
    profile->has_failed = profile->failure_is_new = true;
    profile->failure_was_in_reading = result == STORE_UNREADABLE;
    profile->failure = *error;
}

void profile_add(Profile *profile, const FileKind *kind, const char *folder, void *data, bool *unsaved) {
    assert(profile->file_count < MAX_PROFILE_FILES);
    ProfileFile *file = &profile->files[profile->file_count++];
    file->unsaved = unsaved;
    Error error;
    note_result(profile, store_open(&file->store, kind, folder, data, &error), &error);
}

void profile_save(Profile *profile, double now) {
    for (ProfileFile *file = profile->files; file < profile->files + profile->file_count; file++) {
        if (!*file->unsaved && !(file->store.is_behind && now >= file->next_try))
            continue;
        *file->unsaved = false;
        Error error;
        StoreResult result = store_save(&file->store, &error);
        note_result(profile, result, &error);
        if (result == STORE_DONE)
            file->wait = 0;
        else
            file->wait = clamp(2 * file->wait, SHORTEST_WAIT, LONGEST_WAIT);
        file->next_try = now + file->wait;
    }
}

void profile_write(Profile *profile, const char *path, const Text *content) {
    Error error;
    if (profile->file_count > 0 && !(folder_make(path_folder(path).text, &error) &&
                                     file_write(path, text_string(content), content->length, &error)))
        note_result(profile, STORE_UNWRITABLE, &error);
}

bool profile_take_news(Profile *profile, const char **title, Error *news) {
    *title = tr("A file could not be read");
    for (ProfileFile *file = profile->files; file < profile->files + profile->file_count; file++) {
        if (file->store.has_damage) {
            file->store.has_damage = false;
            *news = file->store.damage;
            return true;
        }
    }
    if (!profile->failure_is_new)
        return false;
    profile->failure_is_new = false;
    if (!profile->failure_was_in_reading)
        *title = tr("It could not be saved");
    error_set(news, "%s\n%s", profile->failure.text, tr("You can play on. The game will keep trying."));
    return true;
}

void profile_close(Profile *profile) {
    profile_save(profile, HUGE_VAL);
    for (int i = 0; i < profile->file_count; i++)
        store_close(&profile->files[i].store);
}
