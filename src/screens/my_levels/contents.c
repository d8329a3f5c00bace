#include "screens/my_levels/contents.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "save/custom_holes.h"
#include "share/fingerprint.h"

static uint64_t version_of_file(uint64_t hash, const char *path) {
    FileInfo info = file_info(path);
    return hash_int(hash_int(hash_bytes(hash, path, strlen(path)), info.size), info.modified);
}

// A folder's own time is not enough: some systems keep it to the second or worse.
static uint64_t version_of_all(const char *path) {
    uint64_t hash = version_of_file(HASH_START, path);
    Listing listing = folder_list(path);
    for (int i = 0; i < listing.count; i++)
        hash = version_of_file(hash, path_format("%s/%s", path, listing.names[i]).text);
    listing_free(&listing);
    return hash;
}

static void add_item(Contents *contents, const char *path, bool is_course) {
    Item *item = &contents->items[contents->count++];
    *item = (Item){.path = string_copy(path), .is_course = is_course};
    item->version = contents->course.archive ? hash_bytes(contents->version, path, strlen(path))
                                             : version_of_file(HASH_START, path);
    utf8_copy(item->name, sizeof item->name, path_name(path));
}

static int compare_names(const void *a, const void *b) {
    return compare_naturally(*(char *const *)a, *(char *const *)b);
}

bool contents_open(Contents *contents, const char *path, Error *error) {
    *contents = (Contents){.version = version_of_all(path)};
    const Course *course = &contents->course;
    if (!course_open(path, &contents->course, error))
        return false;
    Listing listing = folder_list(path);
    if (listing.count > 0)
        qsort(listing.names, (size_t)listing.count, sizeof(char *), compare_names);
    contents->items = NEW(Item, course->hole_count + listing.count);
    for (int i = 0; i < course->hole_count; i++)
        add_item(contents, course_hole_path(course, i).text, false);
    for (int i = 0; i < listing.count; i++) {
        Path inner = path_format("%s/%s", course->path, listing.names[i]);
        if (!path_is_level(inner.text) && path_is_course(inner.text) && strcmp(listing.names[i], "__MACOSX") != 0)
            add_item(contents, inner.text, true);
    }
    listing_free(&listing);
    return true;
}

void contents_free(Contents *contents) {
    for (int i = 0; i < contents->count; i++) {
        free(contents->items[i].path);
        free(contents->items[i].record_id);
    }
    free(contents->items);
    course_free(&contents->course);
    *contents = (Contents){0};
}

bool contents_are_stale(const Contents *contents) {
    return version_of_all(contents->course.path) != contents->version;
}

static void note_hole(Item *item, Game *game, const Level *level) {
    if (*level->name)
        utf8_copy(item->name, sizeof item->name, level->name);
    utf8_copy(item->author, sizeof item->author, level->author);
    item->par = level_par(level);
    item->is_rush = level->has_rush;
    item->fingerprint = level_fingerprint(level);
    custom_hole_seen(&game->progress, item->path, item->fingerprint);
    const Record *record = custom_hole_find(&game->progress, item->path, item->fingerprint);
    free(item->record_id);
    item->record_id = record ? string_copy(record->id) : NULL;
}

// An empty course fails with no words.
static bool load_first_hole(Item *item, Level *level, Error *error) {
    Course course;
    item->is_broken = !course_open(item->path, &course, error);
    if (item->is_broken)
        return false;
    utf8_copy(item->name, sizeof item->name, course.name);
    utf8_copy(item->author, sizeof item->author, course.author);
    item->hole_count = course.hole_count;
    error->text[0] = '\0';
    bool is_loaded = course.hole_count > 0 && course_load_hole(&course, 0, level, error);
    course_free(&course);
    return is_loaded;
}

bool contents_load(Contents *contents, Game *game, int index, Level *level, Error *error) {
    Item *item = &contents->items[index];
    item->is_read = true;
    if (item->is_course)
        return load_first_hole(item, level, error);
    item->is_broken = !course_load_hole(&contents->course, index, level, error);
    if (!item->is_broken)
        note_hole(item, game, level);
    return !item->is_broken;
}

bool contents_read_for(Contents *contents, Game *game, double seconds) {
    double end = clock_seconds() + seconds;
    for (; contents->unread < contents->count && clock_seconds() < end; contents->unread++) {
        Level level;
        Error shown_with_its_picture;
        if (!contents->items[contents->unread].is_read &&
            contents_load(contents, game, contents->unread, &level, &shown_with_its_picture))
            level_free(&level);
    }
    return contents->unread == contents->count;
}

Path contents_record_id(const Contents *contents) {
    uint64_t sum = 0;
    for (int i = 0; i < contents->course.hole_count; i++)
        sum += contents->items[i].fingerprint;
    return path_format("course/%016" PRIx64, sum);
}
