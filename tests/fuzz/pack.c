// A libFuzzer target: the bytes as a zip, and as the course.yaml in one. No hole's name may lead out of the course.
#include <stdlib.h>
#include <string.h>

#include "share/course.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Takes over the zip.
static void try_pack(Text *zip) {
    Course course;
    Error error;
    if (!course_open_pack("fuzz.zip", zip, &course, &error))
        return;
    for (int i = 0; i < course.hole_count; i++) {
        Level level;
        if (strpbrk(course.holes[i].file, "/\\"))
            abort();
        if (course_load_hole(&course, i, &level, &error))
            level_free(&level);
    }
    Text written = {0};
    course_write(&course, &written);
    text_free(&written);
    course_free(&course);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text zip = {0};
    text_append(&zip, bytes, size);
    try_pack(&zip);

    char *names[] = {COURSE_FILE, "1.yaml", "everything.yaml"};
    Text contents[COUNT_OF(names)] = {{.bytes = (char *)bytes, .length = size}};
    Error error;
    if (archive_write(&(Listing){names, COUNT_OF(names)}, contents, &zip, &error))
        try_pack(&zip);
    return 0;
}
