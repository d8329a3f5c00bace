// A folder for a test's files.
#pragma once

#include "base/file.h"

// A new, empty folder, by its whole path.
Path scratch_make(void);
// With all that is in it.
void scratch_remove(const char *folder);
// Writes FOLDER/NAME, making its folders, and returns that path.
Path scratch_write(const char *folder, const char *name, const char *text);
// The caller frees it.
Text scratch_read(const char *folder, const char *name);
