// Zip files, through libzip, in memory. Nothing is ever unpacked to disk, and a name in one is only text.
#pragma once

#include "base/file.h"

enum { MAX_ARCHIVE_MIB = 64 };

typedef struct Archive Archive;

// Takes over `content`, even if it fails and gives NULL. `name` stands for the file in messages.
Archive *archive_open(const char *name, Text *content, Error *error);
// Safe on NULL.
void archive_close(Archive *archive);

int archive_count(const Archive *archive);
// In UTF-8, with whatever folders come before it.
const char *archive_name(const Archive *archive, int index);
// Unpacked, as the archive claims. Reading refuses an entry that is longer.
uint64_t archive_size(const Archive *archive, int index);
// Appends an entry, which `name` stands for in messages. The caller has found its size to be reasonable.
bool archive_read(const Archive *archive, int index, const char *name, Text *content, Error *error);

// Appends a zip of the named files. The same files give the same bytes.
bool archive_write(const Listing *names, const Text *contents, Text *out, Error *error);
