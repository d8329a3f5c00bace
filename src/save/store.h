// Keeps a struct and its file in step, and loses nothing that either has:
//
// - Under a lock, the file is read and merged before it is written, so copies of the game can share it.
// - A file that cannot be read is not replaced. The struct goes to NAME.unmerged-HASH beside it instead.
// - Of a damaged file, or a newer one, all that can be read is used, and the whole is kept as NAME.unreadable.
// - A later start merges and removes each of those that it can read whole. That also brings back a file that an older
//   release has set aside.
#pragma once

#include "base/file.h"
#include "save/field.h"

typedef struct FileKind {
    const char *name;
    const SavedLayout *layout;
    void (*after_merge)(void *data); // may be NULL
    bool ignores_other_copies;       // their changes stay in the file, but reach the struct only at the next start
} FileKind;

typedef struct Store {
    const FileKind *kind;
    Path path;
    void *data;
    Text base;         // the version that both the struct and the file come from
    Listing leftovers; // paths of files whose content the struct has, to remove once it is saved
    Path unmerged;     // where the struct was last written instead, or empty
    bool is_behind;    // the struct and the file are out of step: save it
    bool has_damage;   // for the owner to report and to clear
    Error damage;
} Store;

typedef enum StoreResult {
    STORE_DONE,
    STORE_BUSY, // another copy has the lock; nothing is wrong
    STORE_UNREADABLE,
    STORE_UNWRITABLE,
} StoreResult;

// Reads into `data`, which must hold its defaults and outlive the store. Whatever the result, the store is open.
StoreResult store_open(Store *store, const FileKind *kind, const char *folder, void *data, Error *error);
// Pointers into the struct's lists do not outlive this. After any result but STORE_DONE, call it again later.
StoreResult store_save(Store *store, Error *error);
// Merges a struct of its kind that shares no past with its own. The caller still frees that.
void store_merge_other(Store *store, void *other);
// Neither saves nor frees the struct.
void store_close(Store *store);
