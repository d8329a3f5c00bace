// What the files that read a course share.
#pragma once

#include "share/course.h"
#include "yaml/tree.h"

void course_add_hole(Course *course, const char *file, int entry);
void course_sort_holes(Course *course);
// Takes the words and the order from course.yaml, or notes its fault. Closes the tree.
void course_read_file(Value root, Course *course);
// Finds the holes and course.yaml in the course's archive.
bool course_list_pack(Course *course, Error *error);
// `name` stands for the entry in messages.
bool course_read_entry(const Course *course, int entry, const char *name, Text *content, Error *error);
