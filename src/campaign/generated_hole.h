// Holes that every copy of the game makes alike from their id: "daily/2026-03-01" and "endless/7".
#pragma once

#include "level/level.h"

bool generated_hole_exists(const char *id);
// The hole must exist. It takes up to about a second, and may run on any thread.
Level generated_hole_make(const char *id);
