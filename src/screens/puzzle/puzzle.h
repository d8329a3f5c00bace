// The Course screen: sculpt, release, retry. Each function pushes it.
#pragma once

#include "base/file.h"

#include "game/game.h"

// A level to play, and what surrounds it. All but the level may be left zero. Strings are copied.
typedef struct Visit {
    Level level;         // the screen takes it over
    const char *id;      // under which progress and the best replay are kept; NULL keeps nothing
    const char *path;    // the level is read again whenever this file changes
    const Hole *hole;    // if it is shipped: its words are translated, and the campaign's next hole follows it
    const char *caption; // over its name, translated: "Hole of the day"
    const Moves *moves;  // the edit to start from, instead of the last one
    bool flies;          // it opens with a fly-over
    bool is_test;        // a run from the editor: ACTION_PAUSE returns at once

    // The result screen offers `next` as the way forward. The Course screen has been asked to leave when it is called.
    void (*next)(Game *game, void *owner);

    // Called at each win, after progress has noted it.
    void (*won)(Game *game, void *owner, const Moves *moves, Result result);
    void *owner; // must outlive the screen
} Visit;

void puzzle_open(Game *game, Visit visit);
// These read the level first. A failure is reported to the player, and returns false.
bool puzzle_open_hole(Game *game, const Hole *hole);
// Under which a file's progress is kept.
Path puzzle_id_of_file(const char *path);
// The rest of `visit` is used as it is; its level, id and path come from the file.
bool puzzle_open_file(Game *game, const char *path, Visit visit);

// For pictures and measurements: a Course screen that rolls by itself.
typedef struct Rehearsal {
    double at;    // seconds into the roll at which it stands still, or below 0 to stay sculpting
    bool repeats; // instead, it rolls again and again
} Rehearsal;

void puzzle_rehearse(Game *game, Visit visit, Rehearsal rehearsal);
