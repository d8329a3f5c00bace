// What the player has done on each hole, and its file.
#pragma once

#include "base/error.h"

#include "level/level.h"
#include "sim/attempt.h"

enum { PROGRESS_FORMAT = 1 };

typedef struct SavedEdit {
    Moves moves;
    uint64_t level; // the fingerprint of the level that it was made on
} SavedEdit;

// A hole's id is "meadow/dogleg" if shipped, "daily/2026-03-01" or "endless/7" if generated, and "file:" and a path
// otherwise.
typedef struct Record {
    char *id;
    int stars;    // the most ever earned; 0 until it is won
    int score;    // the best
    double spent; // the least on any win
    SavedEdit last, best;
} Record;

// Records are never dropped, so those of holes that this release does not know are kept.
typedef struct Progress {
    Record *records; // sorted by id
    int count;

    bool unsaved; // set by every change; the loop then saves it
} Progress;

// On failure it is left empty.
bool progress_load(const char *path, Progress *progress, Error *error);
void progress_write(const Progress *progress, Text *out);
void progress_free(Progress *progress);

// NULL if the hole was never played. It is valid until the next change.
const Record *progress_find(const Progress *progress, const char *id);
// Keeps `offsets`, by handle, as the hole's last edit. Call it on each release and on leaving.
void progress_note_edit(Progress *progress, const char *id, const Level *level, const int32_t *offsets);
// Keeps whatever of a win beats the record. Returns whether the score did, or it is the first; that edit is the best.
bool progress_note_win(Progress *progress, const char *id, const Level *level, const int32_t *offsets, Result result);
// False if the level has changed since the edit was made: apply as much as still fits, and tell the player.
bool progress_is_current(const SavedEdit *edit, const Level *level);
