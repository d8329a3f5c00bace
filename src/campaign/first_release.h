// How release 1.0.0 opened its worlds. It still holds, so that no update shuts a world.
#pragma once

#include "save/progress.h"

enum { FIRST_RELEASE_HOLE_COUNT = 46 };

// Their ids. All are still shipped, and so their stars still count.
extern const char *const FIRST_RELEASE_HOLES[];

// Whether the stars on that release's holes are enough by its count.
bool first_release_opens(const Progress *progress, World world);
