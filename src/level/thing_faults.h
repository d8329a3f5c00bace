// What can be wrong with a thing whose fields are each right: the `fault` of its row in THING_TYPES.
// Each returns the rest of a sentence about the field that it names in `key`, or NULL if all is well.
#pragma once

#include "level/level.h"

const char *cup_fault(const Level *level, const void *thing, const char **key);
const char *beacon_fault(const Level *level, const void *thing, const char **key);
const char *switch_fault(const Level *level, const void *thing, const char **key);
const char *spinner_fault(const Level *level, const void *thing, const char **key);
const char *swell_fault(const Level *level, const void *thing, const char **key);
const char *wall_fault(const Level *level, const void *thing, const char **key);
const char *spawn_fault(const Level *level, const void *thing, const char **key);
