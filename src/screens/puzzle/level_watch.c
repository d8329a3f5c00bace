#include "screens/puzzle/level_watch.h"

#include <stdio.h>

#include "level/read.h"

#define LOOK_INTERVAL 0.4 // seconds

LevelWatch level_watch_make(const char *path) {
    return (LevelWatch){.path = path, .file = path ? file_info(path) : (FileInfo){0}};
}

bool level_watch_poll(LevelWatch *watch, double time, Level *level) {
    if (!watch->path || time < watch->next_look)
        return false;
    watch->next_look = time + LOOK_INTERVAL;
    FileInfo now = file_info(watch->path);
    if (!now.exists || (now.modified == watch->file.modified && now.size == watch->file.size))
        return false;
    watch->file = now;
    watch->has_error = !level_load(watch->path, level, NULL, &watch->error);
    if (watch->has_error)
        fprintf(stderr, "%s\n", watch->error.text);
    return !watch->has_error;
}
