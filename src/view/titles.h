// What the player calls each kind of thing, in English: pass them through tr.
#pragma once

#include "level/level.h"

extern const char *const BLOB_TITLES[BLOB_KIND_COUNT];
extern const char *const PAD_TITLES[PAD_KIND_COUNT];
extern const char *const WORLD_TITLES[WORLD_COUNT];
