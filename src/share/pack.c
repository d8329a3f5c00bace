#include "share/pack.h"

#include <string.h>

#include "base/memory.h"
#include "level/read.h"
#include "sim/roll.h"

void value_check_solution(Value root, const Level *level) {
    Value solution = value_at(root, "solution");
    value_fit_moves(solution, &level->solution, level);
    if (!value_given(solution))
        return;
    Result result = roll_moves(level, &level->solution);
    if (!result.won)
        value_fail(solution,
                   "the solution does not win: it ends '%s' after %.2f s; find another with 'terraputt solve'",
                   OUTCOME_NAMES[result.outcome], result.time);
}

bool pack_read_hole(const Course *course, int hole, Text *content, Error *error) {
    if (!course_read_hole(course, hole, content, error))
        return false;
    Value root = tree_parse(course_hole_path(course, hole).text, text_string(content), content->length);
    Level level = value_level(root);
    value_check_solution(root, &level);
    level_free(&level);
    return tree_close(root, error);
}

// The file's own, unless a zip cannot hold that.
static Path name_in_pack(const Course *course, int hole) {
    Path name;
    utf8_copy(name.text, sizeof name.text, course->holes[hole].file);
    if (!strchr(name.text, '\\'))
        return name;
    name = path_format("hole-%d.yaml", hole + 1);
    for (int again = 2; course_find(course, name.text) >= 0; again++)
        name = path_format("hole-%d-%d.yaml", hole + 1, again);
    return name;
}

static bool read_holes(const Course *course, Listing *names, Text *contents, Error *error) {
    size_t size = 0;
    for (int i = 0; i < course->hole_count; i++) {
        if (!pack_read_hole(course, i, &contents[i], error))
            return false;
        size += contents[i].length;
        if (size > (size_t)MAX_ARCHIVE_MIB << 20)
            return error_set(error, "%s: its levels are over a pack's limit of %d MiB in all; split the course",
                             course->path, MAX_ARCHIVE_MIB);
        listing_add(names, name_in_pack(course, i).text);
    }
    return true;
}

static void write_course_file(const Course *course, const Listing *names, Text *out) {
    Course packed = *course;
    packed.holes = NEW(CourseHole, names->count);
    for (int i = 0; i < names->count; i++)
        packed.holes[i].file = names->names[i];
    course_write(&packed, out);
    free(packed.holes);
}

bool pack_write(const Course *course, Text *out, Error *error) {
    if (course->fault)
        return error_set(error, "%s", course->fault);
    if (course->hole_count == 0)
        return error_set(error, "%s: there is no level in this course; add one", course->path);
    if (course->hole_count > MAX_PACK_LEVELS)
        return error_set(error, "%s: it is over a pack's limit of 1,024 levels; split the course", course->path);
    Listing names = {0};
    Text *contents = NEW(Text, course->hole_count + 1);
    bool is_written = read_holes(course, &names, contents, error);
    if (is_written) {
        write_course_file(course, &names, &contents[course->hole_count]);
        listing_add(&names, COURSE_FILE);
        is_written = archive_write(&names, contents, out, error);
    }
    for (int i = 0; i <= course->hole_count; i++)
        text_free(&contents[i]);
    free(contents);
    listing_free(&names);
    return is_written;
}
