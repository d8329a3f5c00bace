// All the player's files: when each is saved, and what the player is told about it.
#pragma once

#include "save/store.h"

enum { MAX_PROFILE_FILES = 8 };

typedef struct ProfileFile {
    Store store;
    bool *unsaved;
    double wait; // after the last failure to save it, or 0
    double next_try;
} ProfileFile;

// Start from {0}, which has no files and so saves nothing.
typedef struct Profile {
    ProfileFile files[MAX_PROFILE_FILES];
    int file_count;
    bool has_failed;
    bool failure_is_new;
    bool failure_was_in_reading;
    Error failure;
} Profile;

// Reads a file into `data`, which must hold its defaults. From then on it is saved whenever `*unsaved` is set.
void profile_add(Profile *profile, const FileKind *kind, const char *folder, void *data, bool *unsaved);
// Saves what has changed, and now and then what could not be saved before. `now` is in seconds.
void profile_save(Profile *profile, double now);
// For any other file that the game writes unasked, such as a replay. Its folder is made.
void profile_write(Profile *profile, const char *path, const Text *content);
// Takes something that the player should be told; false if there is nothing. Only a run's first failure is among them.
bool profile_take_news(Profile *profile, const char **title, Error *news);
// Saves for the last time.
void profile_close(Profile *profile);
