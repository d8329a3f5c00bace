// Packs a course into a file, over as many frames as that takes.
#pragma once

#include "platform/jobs/job.h"
#include "share/pack.h"

typedef struct Packing {
    Job *job; // has the course to itself. NULL unless it is at work.
    Packer packer;
    bool is_zipping; // rather than still reading the holes
    Text zip;
    Path path;
    bool is_packed;
    Error error;
} Packing;

void packing_start(Packing *packing, const Course *course, Path path);
// Call it once a frame. True once the file is written, or has failed to be.
bool packing_work(Packing *packing);
// Leaves only the path and the outcome. Safe at any time.
void packing_stop(Packing *packing);
