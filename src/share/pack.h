// Checks holes, and makes a course into one file to send.
#pragma once

#include "share/course.h"
#include "yaml/tree.h"

// Makes it a fault of the level's tree if it has a solution that does not win.
void value_check_solution(Value root, const Level *level);

// Appends a hole's file to `content`, which the caller frees either way, and checks it so.
bool pack_read_hole(const Course *course, int hole, Text *content, Error *error);
// Appends a zip of the course's levels, byte for byte, and its course.yaml. It fails at the first hole that does not
// pass the check above, and on a course that is empty or past a pack's limits.
bool pack_write(const Course *course, Text *out, Error *error);

// The same, a part at a time.
typedef struct Packer {
    const Course *course;
    Listing names;
    Text *contents; // for each name
    size_t size;    // of all those
    bool has_failed;
    Error error;
} Packer;

Packer packer_make(const Course *course);
// Reads and checks the next hole. True once all are read, or it has failed.
bool packer_read_step(Packer *packer);
// After that, appends the zip, unless it has failed or fails now. It touches no file.
void packer_write(Packer *packer, Text *out);
void packer_free(Packer *packer);
