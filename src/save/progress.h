// What the player has done on each hole, and what they have opened and seen.
#pragma once

#include "level/level.h"
#include "save/store.h"
#include "sim/attempt.h"

typedef struct SavedEdit {
    Moves moves;
    uint64_t level; // the fingerprint of the level that it was made on
} SavedEdit;

// A record's `medals` has the bit 1 << medal for each.
typedef enum Medal { MEDAL_ALL_COINS, MEDAL_ALL_POPS, MEDAL_NO_HINTS, MEDAL_COUNT } Medal;

// An id is "meadow/dogleg" for a shipped hole, "daily/2026-03-01" or "endless/7" for a generated one, and "course/" and
// a name for a whole course. save/custom_holes.h gives the ids of all others.
typedef struct Record {
    char *id;
    int stars;    // the most ever earned; 0 until it is won
    int score;    // the best
    double spent; // the least on any win
    SavedEdit last, best;
    unsigned medals;
    int tier;    // the best for beating par: see campaign/awards.h
    bool hinted; // a hint was taken since the ground was last reset
    int tries;
    double time; // the best, in seconds; 0 for none
    int total;   // of a course: the best sum of its holes' scores

    // Of a custom hole that has been moved or edited: where it was last seen, and its fingerprint then.
    char *file;
    uint64_t level;
} Record;

enum { MAX_RUN_HOLES = 100000, MAX_RUN_TOTAL = 1000000000 };

// Endless's run: see campaign/endless.h.
typedef struct EndlessRun {
    uint64_t seed; // 0 while there is none
    int holes_won;
    double budget;
    int total;
} EndlessRun;

// Records are never dropped, so those of holes that this release does not know are kept.
typedef struct Progress {
    SavedList holes; // of Record, by id
    SavedList flags;
    EndlessRun run;
    bool unsaved; // set by every change; the loop then saves it
} Progress;

extern const FileKind PROGRESS_FILE;

void progress_free(Progress *progress);

// NULL if the hole was never played. It is valid until the next change or the next frame.
const Record *progress_find(const Progress *progress, const char *id);
// The record, made if need be, for the caller to change at once.
Record *progress_change(Progress *progress, const char *id);

// Keeps `offsets`, by handle, as the hole's last edit. Call it on each release and on leaving.
void progress_note_edit(Progress *progress, const char *id, const Level *level, const int32_t *offsets);
// Keeps whatever of a win beats the record. Returns whether the score did, or it is the first; that edit is the best.
bool progress_note_win(Progress *progress, const char *id, const Level *level, const int32_t *offsets, Result result);
// Returns those that are new.
unsigned progress_note_medals(Progress *progress, const char *id, unsigned medals);
// Returns the number of tries, this one included.
int progress_note_try(Progress *progress, const char *id);
// Each returns whether it is the best so far.
bool progress_note_time(Progress *progress, const char *id, double seconds);
bool progress_note_total(Progress *progress, const char *id, int total);

// False if the level has changed since the edit was made: apply as much as still fits, and tell the player.
bool progress_is_current(const SavedEdit *edit, const Level *level);

// A flag is any name, such as "opened/lagoon". Once set, it stays.
bool progress_has_flag(const Progress *progress, const char *name);
// Returns whether it is new.
bool progress_set_flag(Progress *progress, const char *name);
