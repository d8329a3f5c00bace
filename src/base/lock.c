#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_TRIES = 20, NAP_MICROSECONDS = 2000 };

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#define O_CLOEXEC O_NOINHERIT

static bool is_held_by_another(int file) {
    return _locking(file, _LK_NBLCK, 1) != 0 && errno == EACCES;
}
#else
#include <sys/file.h>

static bool is_held_by_another(int file) {
    return flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}
#endif

bool lock_take(const char *path, Lock *lock) {
    lock->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (lock->file < 0 || !is_held_by_another(lock->file))
            return true;
        usleep(NAP_MICROSECONDS);
    }
    lock_release(lock);
    return false;
}

void lock_release(Lock *lock) {
    if (lock->file >= 0)
        close(lock->file);
    lock->file = -1;
}
