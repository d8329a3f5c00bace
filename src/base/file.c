// Reading and writing whole files.
#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define fsync _commit
#endif

// On Windows, virus scanners and indexers hold a file for a moment after each change. Waits a little, unless `tries`
// have been enough or the failure in errno is of another kind.
static bool is_worth_another_try(int tries) {
#ifdef _WIN32
    enum { MOST_TRIES = 6 }; // 62 ms of waiting in all
    if (errno != EACCES || tries == MOST_TRIES)
        return false;
    Sleep(1U << tries);
    return true;
#else
    (void)tries;
    return false;
#endif
}

static FILE *open_file(const char *path, const char *mode) {
    for (int tries = 1;; tries++) {
        FILE *file = fopen(path, mode);
        if (file || !is_worth_another_try(tries))
            return file;
    }
}

static bool refuse(Error *error, const char *path, const char *action) {
    return error_set(error, "%s: cannot be %s: %s", path, action, strerror(errno));
}

bool file_read(const char *path, int limit_mib, Text *content, Error *error) {
    FILE *file = open_file(path, "rb");
    if (!file)
        return refuse(error, path, "read");
    size_t limit = content->length + ((size_t)limit_mib << 20), got;
    char chunk[1 << 14];
    do {
        got = fread(chunk, 1, sizeof chunk, file);
        text_append(content, chunk, got);
    } while (got == sizeof chunk && content->length <= limit);
    bool read = !ferror(file) || refuse(error, path, "read");
    fclose(file);
    if (read && content->length > limit)
        return error_set(error, "%s:1:1: the file is over the limit of %d MiB; make it smaller", path, limit_mib);
    return read;
}

static bool rename_once(const char *from, const char *to) {
#ifdef _WIN32
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    errno = file_is_missing(from) ? ENOENT : EACCES;
    return false;
#else
    return rename(from, to) == 0;
#endif
}

// Leaves the cause of a failure in errno.
static bool replace(const char *from, const char *to) {
    for (int tries = 1; !rename_once(from, to); tries++)
        if (!is_worth_another_try(tries))
            return false;
    return true;
}

static bool put(FILE *file, const void *bytes, size_t size) {
    return (!size || fwrite(bytes, size, 1, file) == 1) && fflush(file) == 0;
}

// Leaves the cause of a failure in errno.
static bool write_to_disk(const char *path, const void *bytes, size_t size) {
    FILE *file = open_file(path, "wb");
    if (!file)
        return false;
    bool written = put(file, bytes, size) && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

// Leaves the cause of a failure in errno.
static bool append(const char *path, const void *bytes, size_t size) {
    FILE *file = open_file(path, "ab");
    if (!file)
        return false;
    bool written = put(file, bytes, size);
    return fclose(file) == 0 && written;
}

// Standard output or error, if the file is where that goes; else NULL.
static FILE *standard_stream(const struct stat *file) {
    FILE *streams[] = {stdout, stderr};
    for (int i = 0; i < 2; i++) {
        struct stat stream;
        if (file->st_ino != 0 && fstat(fileno(streams[i]), &stream) == 0 && stream.st_dev == file->st_dev &&
            stream.st_ino == file->st_ino)
            return streams[i];
    }
    return NULL;
}

// Whether it is a pipe, a device or a file that the shell has opened, none of which may be replaced.
static bool is_stream(const char *path, const struct stat *file) {
    return !S_ISREG(file->st_mode) || standard_stream(file) || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

// Where a file is written before it takes the place of `target`.
static Path path_aside(const char *target) {
    return path_format("%s/.terraputt-%d.part", path_folder(target).text, (int)getpid());
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && standard_stream(&old))
        return put(standard_stream(&old), bytes, size) || refuse(error, path, "written");
    if (exists && is_stream(path, &old))
        return append(path, bytes, size) || refuse(error, path, "written");
    if (exists && access(path, W_OK) != 0)
        return refuse(error, path, "written");

    Path target = path_absolute(path); // through a link, it is the file that is replaced
    Path aside = path_aside(target.text);
    bool written = write_to_disk(aside.text, bytes, size);
    if (written && exists)
        chmod(aside.text, old.st_mode);
    if (written && replace(aside.text, target.text))
        return true;
    refuse(error, path, "written");
    remove(aside.text);
    return false;
}

bool file_can_be_written(const char *path, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || !*path_name(path)))
        return refuse(error, path, "written");
    if (exists && S_ISDIR(old.st_mode))
        return error_set(error, "%s: cannot be written: it is a folder; name a file", path);
    if (exists && is_stream(path, &old))
        return true;
    if (exists && access(path, W_OK) != 0)
        return refuse(error, path, "written");
    Path aside = path_aside(path_absolute(path).text);
    bool can = append(aside.text, "", 0) || refuse(error, path, "written");
    remove(aside.text);
    return can;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return replace(from, to) || refuse(error, from, "renamed");
}

bool file_is_missing(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

#ifdef _WIN32
static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

bool file_is_same(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return identify(path, &a) && identify(other, &b) && a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}
#else
bool file_is_same(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && (S_ISREG(a.st_mode) || S_ISDIR(a.st_mode)) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
#endif

// As finely as the system tells it.
static int64_t time_modified(const char *path, const struct stat *status) {
#if defined(_WIN32)
    (void)status;
    WIN32_FILE_ATTRIBUTE_DATA attributes = {0};
    GetFileAttributesExA(path, GetFileExInfoStandard, &attributes);
    return (int64_t)attributes.ftLastWriteTime.dwHighDateTime << 32 | attributes.ftLastWriteTime.dwLowDateTime;
#elif defined(__APPLE__)
    (void)path;
    return (int64_t)status->st_mtime * 1000000 + status->st_mtimensec / 1000;
#else
    (void)path;
    return (int64_t)status->st_mtime * 1000000 + status->st_mtim.tv_nsec / 1000;
#endif
}

FileInfo file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    return (FileInfo){true, S_ISDIR(status.st_mode), status.st_size, time_modified(path, &status)};
}
