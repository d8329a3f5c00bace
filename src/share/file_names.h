// What a file's name says about it, and the order of names.
#pragma once

#include <stdbool.h>

#define COURSE_FILE "course.yaml"

bool path_is_course_file(const char *path);
// By its ending.
bool path_is_level(const char *path);
bool path_is_pack(const char *path);
// Whether it names a hole in one, as "cup.zip/2.yaml".
bool path_is_in_pack(const char *path);
// A folder or a pack.
bool path_is_course(const char *path);
// As people count: 2 before 10, and either letter case alike.
int compare_naturally(const char *a, const char *b);
