// Changes to a folder of levels: making courses, and adding, ordering, renaming and copying what is in them.
// A course's name is in its course.yaml and a hole's in its level, so renaming moves no file.
#pragma once

#include "share/course.h"

// Writes course.yaml. It refuses a pack, and a course whose course.yaml could not be read.
bool course_save(const Course *course, Error *error);
// Makes an empty course in a new folder under `parent`, and gives its path.
bool course_create(const char *parent, const char *name, const char *author, const char *text, Path *path,
                   Error *error);
// Copies a folder's levels and course.yaml, or a pack, to a new place under `parent`. A folder gets the name, if not
// NULL.
bool course_copy(const char *from, const char *parent, const char *name, Path *path, Error *error);

// These change the order in memory, for course_save to write.
// Moves the hole in that file to a place, from 0, or adds it there.
void course_place_hole(Course *course, const char *file, int place);
void course_forget_hole(Course *course, const char *file);

// A path in the folder, after `name`, that no level has yet and that is not course.yaml.
Path unused_level_path(const char *folder, const char *name);
// Gives a level's text another name, and keeps its other lines. `file` stands for it in messages.
bool level_text_rename(const char *file, Text *content, const char *name, Error *error);
