#include "share/pack.h"
#include "cli/commands.h"

static bool check_every_hole(const Course *course) {
    bool all_pass = true;
    for (int i = 0; i < course->hole_count; i++) {
        Text content = {0};
        Error error;
        if (!pack_read_hole(course, i, &content, &error)) {
            report_failure(&error);
            all_pass = false;
        }
        text_free(&content);
    }
    return all_pass;
}

static int pack(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    const char *out = option_text(arguments, "--out");
    Course course;
    Error error;
    if (!path_is_course(path)) {
        error_set(&error, "%s: there is no such folder; name one that holds levels", path);
        return report_failure(&error);
    }
    if (!course_open(path, &course, &error))
        return report_failure(&error);

    int status = STATUS_FAILED;
    Text zip = {0};
    if (pack_write(&course, &zip, &error) && file_write(out, zip.bytes, zip.length, &error)) {
        print_text(stdout, "%s: %s, %d %s\n", out, course.name, course.hole_count,
                   course.hole_count == 1 ? "hole" : "holes");
        if (!path_is_pack(out))
            print_text(stderr, "%s: warning: the game opens a pack only if its name ends in .zip\n", out);
        status = STATUS_DONE;
    } else if (course.fault || check_every_hole(&course)) { // packing stops at the first bad hole, and this names all
        report_failure(&error);
    }
    text_free(&zip);
    course_free(&course);
    return status;
}

const Command PACK_COMMAND = {
    .name = "pack",
    .operands = "FOLDER",
    .summary = "check a course, and pack it as one file to send",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--out", .value = "ZIP", .help = "where to write it", .required = true, .is_output = true}},
    .run = pack,
};
