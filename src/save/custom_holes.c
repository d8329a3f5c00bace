#include "save/custom_holes.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "level/read.h"
#include "share/fingerprint.h"

// An id is this and the path at which the hole was first played. It never changes, since it also names a replay.
#define ID_START "file:"
#define NO_FILE "none"

// As records hold it.
static Path stored_path(const char *path) {
    Path stored;
    utf8_copy(stored.text, sizeof stored.text, path ? path_absolute(path).text : "");
    return stored;
}

static bool is_custom(const Record *record) {
    return strncmp(record->id, ID_START, strlen(ID_START)) == 0;
}

static const char *file_of(const Record *record) {
    return record->file ? record->file : record->id + strlen(ID_START);
}

static bool was_played_as(const Record *record, uint64_t fingerprint) {
    return record->last.level == fingerprint || record->best.level == fingerprint;
}

// How well a record fits; 0 if it does not. The same hole elsewhere beats another hole in the same file.
static int likeness(const Record *record, const char *file, uint64_t fingerprint) {
    int points = strcmp(file_of(record), file) == 0 ? 1 : 0;
    if (record->level == fingerprint || was_played_as(record, fingerprint))
        points += 2;
    return points;
}

const Record *custom_hole_find(const Progress *progress, const char *path, uint64_t fingerprint) {
    Path file = stored_path(path);
    const Record *records = progress->holes.items;
    const Record *found = NULL;
    int most = 0;
    for (int i = 0; i < progress->holes.count; i++) {
        int points = is_custom(&records[i]) ? likeness(&records[i], file.text, fingerprint) : 0;
        if (points > most || (found && points == most && records[i].stars > found->stars)) {
            found = &records[i];
            most = points;
        }
    }
    return found;
}

static bool file_holds(const char *path, uint64_t fingerprint) {
    Level level;
    Error ignored;
    if (!level_load(path, &level, NULL, &ignored))
        return false;
    bool holds = level_fingerprint(&level) == fingerprint;
    level_free(&level);
    return holds;
}

static void set_file(Progress *progress, const char *id, const char *file) {
    Record *record = progress_change(progress, id);
    free(record->file);
    record->file = string_copy(file);
}

void custom_hole_seen(Progress *progress, const char *path, uint64_t fingerprint) {
    const Record *record = path ? custom_hole_find(progress, path, fingerprint) : NULL;
    if (!record)
        return;
    Path file = stored_path(path);
    if (strcmp(file_of(record), file.text) != 0) {
        if (!file_holds(file_of(record), fingerprint)) // else this is a copy, and the record stays with the original
            set_file(progress, record->id, file.text);
    } else if (record->level != fingerprint && !was_played_as(record, fingerprint)) {
        progress_change(progress, record->id)->level = fingerprint;
    }
}

void custom_hole_removed(Progress *progress, const char *path) {
    Path file = stored_path(path);
    const Record *records = progress->holes.items;
    for (int i = 0; i < progress->holes.count; i++)
        if (is_custom(&records[i]) && strcmp(file_of(&records[i]), file.text) == 0)
            set_file(progress, records[i].id, NO_FILE);
}

Path custom_hole_id(Progress *progress, const char *path, const Level *level) {
    uint64_t fingerprint = level_fingerprint(level);
    custom_hole_seen(progress, path, fingerprint);
    const Record *record = custom_hole_find(progress, path, fingerprint);
    if (record)
        return path_format("%s", record->id);
    Path id = path_format(ID_START "%s", stored_path(path).text);
    if (path && *id.text && !progress_find(progress, id.text))
        return id;
    // It has no file, or the hole that was first played at this path has moved away, with its id.
    id = path_format(ID_START "%016" PRIx64, fingerprint);
    if (path)
        set_file(progress, id.text, stored_path(path).text);
    return id;
}
