// Finds the record of a hole that is not the game's own. A record is known both by the hole's fingerprint and by its
// file, so it follows a hole that is moved, renamed, packed or pasted, and stays with a file that is edited.
//
// A `path` is that of a file, or NULL for a hole that has none.
#pragma once

#include "save/progress.h"

// NULL if it was never played.
const Record *custom_hole_find(const Progress *progress, const char *path, uint64_t fingerprint);
// Notes where the hole is now and what it is like, if it has a record. Call it for each hole that is listed or moved.
void custom_hole_seen(Progress *progress, const char *path, uint64_t fingerprint);
// Parts a record from its file, which is going, so that another hole of that name does not inherit it.
void custom_hole_removed(Progress *progress, const char *path);
// The id under which to play it.
Path custom_hole_id(Progress *progress, const char *path, const Level *level);
