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

static void write_course_file(const Course *course, const Listing *names, Text *out) {
    Course packed = *course;
    packed.holes = NEW(CourseHole, names->count);
    for (int i = 0; i < names->count; i++)
        packed.holes[i].file = names->names[i];
    course_write(&packed, out);
    free(packed.holes);
}

static bool can_be_packed(const Course *course, Error *error) {
    if (course->fault)
        return error_set(error, "%s", course->fault);
    if (course->hole_count == 0)
        return error_set(error, "%s: there is no level in this course; add one", course->path);
    if (course->hole_count > MAX_PACK_LEVELS)
        return error_set(error, "%s: it is over a pack's limit of 1,024 levels; split the course", course->path);
    return true;
}

Packer packer_make(const Course *course) {
    Packer packer = {.course = course, .contents = NEW(Text, course->hole_count + 1)};
    packer.has_failed = !can_be_packed(course, &packer.error);
    return packer;
}

static bool read_next_hole(Packer *packer) {
    const Course *course = packer->course;
    int hole = packer->names.count;
    listing_add(&packer->names, name_in_pack(course, hole).text);
    if (!pack_read_hole(course, hole, &packer->contents[hole], &packer->error))
        return false;
    packer->size += packer->contents[hole].length;
    return packer->size <= (size_t)MAX_ARCHIVE_MIB << 20 ||
           error_set(&packer->error, "%s: its levels are over a pack's limit of %d MiB in all; split the course",
                     course->path, MAX_ARCHIVE_MIB);
}

bool packer_read_step(Packer *packer) {
    packer->has_failed = packer->has_failed || !read_next_hole(packer);
    return packer->has_failed || packer->names.count == packer->course->hole_count;
}

void packer_write(Packer *packer, Text *out) {
    if (packer->has_failed)
        return;
    write_course_file(packer->course, &packer->names, &packer->contents[packer->names.count]);
    listing_add(&packer->names, COURSE_FILE);
    packer->has_failed = !archive_write(&packer->names, packer->contents, out, &packer->error);
}

void packer_free(Packer *packer) {
    for (int i = 0; i < packer->names.count; i++)
        text_free(&packer->contents[i]);
    free(packer->contents);
    listing_free(&packer->names);
    *packer = (Packer){0};
}

bool pack_write(const Course *course, Text *out, Error *error) {
    Packer packer = packer_make(course);
    while (!packer_read_step(&packer))
        continue;
    packer_write(&packer, out);
    bool is_written = !packer.has_failed;
    if (!is_written)
        *error = packer.error;
    packer_free(&packer);
    return is_written;
}
