#include "share/organise.h"

#include <string.h>

#include "base/memory.h"
#include "level/read.h"
#include "level/write.h"
#include "share/course_parts.h"

bool course_save(const Course *course, Error *error) {
    if (course->archive)
        return error_set(error, "%s: a zip cannot be changed; copy its holes into a course of your own", course->path);
    if (course->fault)
        return error_set(error, "%s", course->fault);
    Text text = {0};
    course_write(course, &text);
    bool is_saved = file_write(path_format("%s/" COURSE_FILE, course->path).text, text.bytes, text.length, error);
    text_free(&text);
    return is_saved;
}

bool course_create(const char *parent, const char *name, const char *author, const char *text, Path *path,
                   Error *error) {
    *path = path_unused(parent, path_safe_name(name).text, "");
    Course course = {
        .path = path->text, .name = (char *)name, .author = (char *)author, .text = (char *)text, .comment = ""};
    return folder_make(path->text, error) && course_save(&course, error);
}

static bool copy_file(const char *from, const char *to, Error *error) {
    Text content = {0};
    bool is_copied = file_read(from, MAX_ARCHIVE_MIB, &content, error) &&
                     file_write(to, text_string(&content), content.length, error);
    text_free(&content);
    return is_copied;
}

static bool copy_folder(const char *from, const char *to, Error *error) {
    Listing listing = folder_list(from);
    bool is_copied = folder_make(to, error);
    for (int i = 0; i < listing.count && is_copied; i++) {
        const char *file = listing.names[i];
        if (path_is_level(file) || path_is_course_file(file))
            is_copied = copy_file(path_format("%s/%s", from, file).text, path_format("%s/%s", to, file).text, error);
    }
    listing_free(&listing);
    return is_copied;
}

bool course_copy(const char *from, const char *parent, const char *name, Path *path, Error *error) {
    Course course;
    if (!course_open(from, &course, error))
        return false;
    bool is_pack = course.archive != NULL;
    *path = path_unused(parent, path_safe_name(course.name).text, is_pack ? ".zip" : "");
    bool is_copied = is_pack ? copy_file(from, path->text, error) : copy_folder(from, path->text, error);
    if (is_copied && !is_pack && !course.fault) {
        Course copy = course;
        copy.path = path->text;
        copy.name = name ? (char *)name : course.name;
        is_copied = course_save(&copy, error);
    }
    course_free(&course);
    return is_copied;
}

void course_place_hole(Course *course, const char *file, int place) {
    if (course_find(course, file) < 0)
        course_add_hole(course, file, NO_ENTRY);
    int from = course_find(course, file);
    int to = int_clamp(place, 0, course->hole_count - 1);
    CourseHole hole = course->holes[from];
    if (from < to)
        memmove(course->holes + from, course->holes + from + 1, (size_t)(to - from) * sizeof hole);
    else
        memmove(course->holes + to + 1, course->holes + to, (size_t)(from - to) * sizeof hole);
    course->holes[to] = hole;
}

void course_forget_hole(Course *course, const char *file) {
    course_place_hole(course, file, course->hole_count);
    free(course->holes[--course->hole_count].file);
}

Path unused_level_path(const char *folder, const char *name) {
    Path stem = path_safe_name(name);
    bool is_taken = path_is_course_file(path_format("%s.yaml", stem.text).text);
    return path_unused(folder, is_taken ? "course-hole" : stem.text, ".yaml");
}

bool level_text_rename(const char *file, Text *content, const char *name, Error *error) {
    Level level;
    if (!level_parse(file, text_string(content), content->length, &level, NULL, error))
        return false;
    free(level.name);
    level.name = string_copy(name);
    Text renamed = {0};
    level_rewrite(text_string(content), content->length, &level, &renamed);
    text_free(content);
    *content = renamed;
    level_free(&level);
    return true;
}
