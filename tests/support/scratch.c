#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for nftw
#include "support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

Path scratch_make(void) {
    char name[] = "scratch-XXXXXX";
    assert_non_null(mkdtemp(name));
    return path_absolute(name);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_remove(const char *folder) {
    assert_int_equal(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

Path scratch_write(const char *folder, const char *name, const char *text) {
    Path path = path_format("%s/%s", folder, name);
    Error error;
    assert_true(folder_make(path_folder(path.text).text, &error));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    return path;
}

Text scratch_read(const char *folder, const char *name) {
    Text text = {0};
    Error error;
    assert_true(file_read(path_format("%s/%s", folder, name).text, 64, &text, &error));
    return text;
}
