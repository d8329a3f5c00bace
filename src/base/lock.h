// A lock between copies of the program. The system lets go of it when its holder ends, however that happens.
#pragma once

#include <stdbool.h>

typedef struct Lock {
    int file; // -1 if nothing is held
} Lock;

// False if another still holds it after a short wait. Where the file cannot be made or locked at all, as in a read-only
// folder, there is nobody to wait for, and it returns true.
bool lock_take(const char *path, Lock *lock);
void lock_release(Lock *lock);
