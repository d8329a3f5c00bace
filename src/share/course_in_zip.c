// Finds the course in a zip, however it was made, and holds it to the limits.
#include <string.h>

#include "base/memory.h"
#include "share/course_parts.h"

// A name in a zip. Some of Windows' tools part its folders with backslashes.
typedef struct EntryName {
    const char *whole;
    const char *file; // what follows the folders
    int depth;
    bool is_hidden; // as are ".." and all that a Mac adds
} EntryName;

static EntryName entry_name(const Archive *archive, int index) {
    EntryName name = {.whole = archive_name(archive, index)};
    for (name.file = name.whole;; name.depth++) {
        size_t length = strcspn(name.file, "/\\");
        bool is_this_folder = length == 1 && name.file[0] == '.';
        if ((name.file[0] == '.' && !is_this_folder) || strncmp(name.file, "__MACOSX", strlen("__MACOSX")) == 0)
            name.is_hidden = true;
        if (!name.file[length])
            return name;
        name.file += length + 1;
    }
}

static bool is_in_same_folder(EntryName a, EntryName b) {
    return a.file - a.whole == b.file - b.whole && strncmp(a.whole, b.whole, (size_t)(a.file - a.whole)) == 0;
}

// The course is the uppermost folder with a level in it. Gives one of those levels.
static bool find_uppermost(const Course *course, EntryName *uppermost, Error *error) {
    bool has_rival = false;
    *uppermost = (EntryName){0};
    for (int i = 0; i < archive_count(course->archive); i++) {
        EntryName name = entry_name(course->archive, i);
        if (name.is_hidden || !path_is_level(name.file))
            continue;
        if (!uppermost->whole || name.depth < uppermost->depth) {
            *uppermost = name;
            has_rival = false;
        } else if (name.depth == uppermost->depth && !is_in_same_folder(name, *uppermost)) {
            has_rival = true;
        }
    }
    if (!uppermost->whole)
        error_set(error, "%s: there is no level in this zip; a level's name ends in .yaml", course->path);
    else if (has_rival)
        error_set(error, "%s: this zip holds several folders of levels; make a zip of each", course->path);
    return uppermost->whole && !has_rival;
}

bool course_read_entry(const Course *course, int entry, const char *name, Text *content, Error *error) {
    if (archive_size(course->archive, entry) > (uint64_t)MAX_FILE_MIB << 20)
        return error_set(error, "%s:1:1: the file is over the limit of %d MiB; make it smaller", name, MAX_FILE_MIB);
    return archive_read(course->archive, entry, name, content, error);
}

static void read_packed_course_file(Course *course, int entry) {
    Path name = path_format("%s/" COURSE_FILE, course->path);
    Text content = {0};
    Error error;
    if (course_read_entry(course, entry, name.text, &content, &error))
        course_read_file(tree_parse(name.text, text_string(&content), content.length), course);
    else
        course->fault = string_copy(error.text);
    text_free(&content);
}

bool course_list_pack(Course *course, Error *error) {
    EntryName uppermost;
    if (!find_uppermost(course, &uppermost, error))
        return false;
    uint64_t room = (uint64_t)MAX_ARCHIVE_MIB << 20;
    int course_entry = NO_ENTRY;
    for (int i = 0; i < archive_count(course->archive); i++) {
        EntryName name = entry_name(course->archive, i);
        if (name.is_hidden || !is_in_same_folder(name, uppermost))
            continue;
        if (path_is_course_file(name.file))
            course_entry = i;
        if (!path_is_level(name.file))
            continue;
        if (course->hole_count == MAX_PACK_LEVELS)
            return error_set(error, "%s: this zip is over the limit of 1,024 levels; split it", course->path);
        if (archive_size(course->archive, i) > room)
            return error_set(error, "%s: its levels are over the limit of %d MiB in all; split it", course->path,
                             MAX_ARCHIVE_MIB);
        room -= archive_size(course->archive, i);
        course_add_hole(course, name.file, i);
    }
    course_sort_holes(course);
    if (course_entry != NO_ENTRY && archive_size(course->archive, course_entry) > 0)
        read_packed_course_file(course, course_entry);
    return true;
}
