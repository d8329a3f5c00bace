// Watches the file of a level that is being played, and reads it again when it changes.
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "level/level.h"

typedef struct LevelWatch {
    const char *path; // borrowed; NULL watches nothing
    FileInfo file;    // as last read
    double next_look;
    bool has_error; // the file is broken as it stands
    Error error;
} LevelWatch;

LevelWatch level_watch_make(const char *path);
// True if the file has changed and is sound: `level` is then the caller's.
bool level_watch_poll(LevelWatch *watch, double time, Level *level);
