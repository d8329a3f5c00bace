// Checks holes, and makes a course into one file to send.
#pragma once

#include "share/course.h"
#include "yaml/tree.h"

// Reads a level, and makes it a fault of the tree if it has a solution that does not win. The caller frees the level.
Level value_checked_level(Value root);

// Appends a zip of the course's levels, byte for byte, and its course.yaml. It fails at the first hole that does not
// pass the check above, and on a course that is empty or past a pack's limits.
bool pack_write(const Course *course, Text *out, Error *error);
