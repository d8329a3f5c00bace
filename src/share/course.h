// A course: a folder of levels, or a zip of one (a pack), with its name and the order of its holes.
#pragma once

#include "level/level.h"
#include "share/archive.h"
#include "share/file_names.h"

enum { COURSE_FORMAT = 1, MAX_PACK_LEVELS = 1024, NO_ENTRY = -1 };

typedef struct CourseHole {
    char *file; // its name, with no folder in it
    int entry;  // in a pack, its index there, or NO_ENTRY if the course names a file that the pack lacks
} CourseHole;

typedef struct Course {
    char *path;
    char *name; // its own, or else that of its folder or zip
    char *author;
    char *text;
    char *comment;     // the lines that open course.yaml
    char *fault;       // why course.yaml cannot be used, or NULL; the holes are then in natural order
    CourseHole *holes; // first those that course.yaml names, then any others in natural order
    int hole_count;
    Archive *archive; // NULL for a folder
} Course;

// Reads none of the levels. A failure leaves nothing to free.
bool course_open(const char *path, Course *course, Error *error);
// The same for a pack's bytes, which it takes over.
bool course_open_pack(const char *path, Text *content, Course *course, Error *error);
// Safe on a zeroed course, and leaves one.
void course_free(Course *course);

// The index of the hole in that file, or -1.
int course_find(const Course *course, const char *file);
// COURSE/FILE. For a pack it names the hole, though no file is there.
Path course_hole_path(const Course *course, int hole);
// Appends the hole's file to `content`, which the caller frees either way.
bool course_read_hole(const Course *course, int hole, Text *content, Error *error);
bool course_load_hole(const Course *course, int hole, Level *level, Error *error);

// Appends its course.yaml.
void course_write(const Course *course, Text *out);
