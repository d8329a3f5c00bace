#include "share/course.h"

#include <string.h>

#include "base/memory.h"
#include "level/read.h"
#include "share/course_parts.h"

static int compare_holes(const void *a, const void *b) {
    return compare_naturally(((const CourseHole *)a)->file, ((const CourseHole *)b)->file);
}

void course_add_hole(Course *course, const char *file, int entry) {
    course->holes = memory_resize(course->holes, (size_t)course->hole_count + 1, sizeof(CourseHole));
    course->holes[course->hole_count++] = (CourseHole){string_copy(file), entry};
}

void course_sort_holes(Course *course) {
    if (course->holes)
        qsort(course->holes, (size_t)course->hole_count, sizeof(CourseHole), compare_holes);
}

int course_find(const Course *course, const char *file) {
    for (int i = 0; i < course->hole_count; i++)
        if (strcmp(course->holes[i].file, file) == 0)
            return i;
    return -1;
}

static Course start_course(const char *path, const char *name, size_t name_length) {
    Course course = {
        .path = string_copy(path), .author = string_copy(""), .text = string_copy(""), .comment = string_copy("")};
    for (size_t length = strlen(path); length > 1 && strchr(PATH_SEPARATORS, path[length - 1]); length--)
        course.path[length - 1] = '\0';
    char valid[PATH_SIZE];
    utf8_copy(valid, sizeof valid, path_format("%.*s", (int)name_length, name).text);
    course.name = string_copy(valid);
    return course;
}

static void open_folder(const char *path, Course *course) {
    Path whole = path_absolute(path);
    *course = start_course(path, path_name(whole.text), PATH_SIZE);
    Listing listing = folder_list(path);
    const char *course_file = NULL;
    for (int i = 0; i < listing.count; i++) {
        if (path_is_level(listing.names[i]))
            course_add_hole(course, listing.names[i], NO_ENTRY);
        else if (path_is_course_file(listing.names[i]) && (!course_file || strcmp(listing.names[i], COURSE_FILE) == 0))
            course_file = listing.names[i];
    }
    course_sort_holes(course);
    Path course_path = path_format("%s/%s", course->path, course_file ? course_file : COURSE_FILE);
    if (file_info(course_path.text).size > 0)
        course_read_file(tree_load(course_path.text), course);
    listing_free(&listing);
}

bool course_open_pack(const char *path, Text *content, Course *course, Error *error) {
    const char *name = path_name(path);
    *course = start_course(path, name, strlen(name) - (path_has_ending(name, ".zip") ? strlen(".zip") : 0));
    course->archive = archive_open(path, content, error);
    if (course->archive && course_list_pack(course, error))
        return true;
    course_free(course);
    return false;
}

bool course_open(const char *path, Course *course, Error *error) {
    *course = (Course){0};
    FileInfo info = file_info(path);
    if (info.is_folder) {
        open_folder(path, course);
        return true;
    }
    if (info.size > (int64_t)MAX_ARCHIVE_MIB << 20)
        return error_set(error, "%s: this zip is over the limit of %d MiB; split it", path, MAX_ARCHIVE_MIB);
    Text content = {0};
    bool is_open = file_read(path, MAX_ARCHIVE_MIB, &content, error) && course_open_pack(path, &content, course, error);
    text_free(&content);
    return is_open;
}

void course_free(Course *course) {
    for (int i = 0; i < course->hole_count; i++)
        free(course->holes[i].file);
    free(course->holes);
    free(course->path);
    free(course->name);
    free(course->author);
    free(course->text);
    free(course->comment);
    free(course->fault);
    archive_close(course->archive);
    *course = (Course){0};
}

Path course_hole_path(const Course *course, int hole) {
    return path_format("%s/%s", course->path, course->holes[hole].file);
}

bool course_read_hole(const Course *course, int hole, Text *content, Error *error) {
    Path path = course_hole_path(course, hole);
    if (!course->archive)
        return file_read(path.text, MAX_FILE_MIB, content, error);
    if (course->holes[hole].entry == NO_ENTRY)
        return error_set(error, "%s: " COURSE_FILE " names it, but the zip lacks it; pack the course again", path.text);
    return course_read_entry(course, course->holes[hole].entry, path.text, content, error);
}

bool course_load_hole(const Course *course, int hole, Level *level, Error *error) {
    Text content = {0};
    bool is_loaded =
        course_read_hole(course, hole, &content, error) &&
        level_parse(course_hole_path(course, hole).text, text_string(&content), content.length, level, NULL, error);
    text_free(&content);
    return is_loaded;
}
