// Reads and writes course.yaml.
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "level/write.h"
#include "share/course_parts.h"

// Also finds a file whose name course.yaml has in other letter case, or spelt out because it is not UTF-8.
static int find_listed(const Course *course, const char *file) {
    int found = course_find(course, file);
    for (int i = 0; i < course->hole_count && found < 0; i++) {
        const char *other = course->holes[i].file;
        char spelt[PATH_SIZE];
        if (strstr(file, "\\x")) {
            utf8_copy(spelt, sizeof spelt, other);
            other = spelt;
        }
        if (strcasecmp(other, file) == 0)
            found = i;
    }
    return found;
}

static void read_order(Value list, Course *course) {
    for (int place = 0, count = value_count(list, MAX_PACK_LEVELS); place < count; place++) {
        Value entry = value_entry(list, place);
        const char *file = value_text(entry, "");
        int found = find_listed(course, file);
        if (found < 0 && strpbrk(file, "/\\:"))
            value_fail(entry, "a hole must be in the course's own folder; put it there, and write its file name alone");
        else if (found < 0 && !path_is_level(file))
            value_fail(entry, "this names no level; write a whole file name, as in 'dogleg.yaml'");
        else if (found >= 0 && found < place)
            value_fail(entry, "this hole is listed twice; take one out, or copy its file");
        if (!tree_ok(list))
            return;
        if (found < 0) {
            found = course->hole_count;
            course_add_hole(course, file, NO_ENTRY);
        }
        CourseHole hole = course->holes[found];
        memmove(course->holes + place + 1, course->holes + place, (size_t)(found - place) * sizeof hole);
        course->holes[place] = hole;
    }
}

static void set_words(char **words, const char *text) {
    char *copy = string_copy(text);
    free(*words);
    *words = copy;
}

void course_read_file(Value root, Course *course) {
    value_format(root, COURSE_FORMAT);
    value_keys(root, "format name author text holes");
    set_words(&course->name, value_text(value_at(root, "name"), course->name));
    set_words(&course->author, value_text(value_at(root, "author"), ""));
    set_words(&course->text, value_text(value_at(root, "text"), ""));
    free(course->comment);
    course->comment = tree_comment(root);
    read_order(value_at(root, "holes"), course);
    Error error;
    if (!tree_close(root, &error)) {
        course->fault = string_copy(error.text);
        course_sort_holes(course);
    }
}

static void write_line(Text *out, const char *before, const char *text) {
    if (!*text)
        return;
    Text valid = {0};
    text_append_utf8(&valid, text);
    text_print(out, "%s", before);
    write_text(out, text_string(&valid));
    text_print(out, "\n");
    text_free(&valid);
}

void course_write(const Course *course, Text *out) {
    text_print(out, "%sformat: %d\n", course->comment, COURSE_FORMAT);
    write_line(out, "name: ", course->name);
    write_line(out, "author: ", course->author);
    write_line(out, "text: ", course->text);
    // Any past the limit follow in natural order.
    for (int i = 0; i < int_min(course->hole_count, MAX_PACK_LEVELS); i++)
        write_line(out, i == 0 ? "holes:\n  - " : "  - ", course->holes[i].file);
}
