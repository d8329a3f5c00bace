// Making, ordering, copying and deleting courses and their holes.
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "save/bin.h"
#include "share/organise.h"
#include "support/check.h"
#include "support/scratch.h"

#define HOLE "tiles: XX\n# the tee\ntee: {at: [1, 2]}\ncup: {at: [6, 2]}"

static Error error;

static void assert_order(const char *path, const char *wanted) {
    Course course;
    assert_true(course_open(path, &course, &error));
    assert_null(course.fault);
    Text order = {0};
    for (int i = 0; i < course.hole_count; i++)
        text_print(&order, "%s|", course.holes[i].file);
    assert_string_equal(text_string(&order), wanted);
    text_free(&order);
    course_free(&course);
}

TEST(names_go_in_the_order_in_which_people_count) {
    static const char *const NAMES[] = {"1.yaml", "02.yaml",  "2.yaml",    "10.yaml", "99999999999999999999.yaml",
                                        "a.yaml", "A 2.yaml", "a 10.yaml", "b.yaml",  "é.yaml"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        for (int j = 0; j < COUNT_OF(NAMES); j++)
            assert_int_equal(compare_naturally(NAMES[i], NAMES[j]) < 0, i < j);
}

TEST(any_order_of_any_names_is_read_back_and_a_new_file_follows_it) {
    const char *files[] = {"1.yaml", "caf\xe9.yaml", "a: #b.yml", "null.json", "two\nlines.yaml", "丘.YAML"};
    Random random = random_stream(3, 0);
    Path folder = scratch_make();
    Path path;
    assert_true(course_create(folder.text, "../Cup: 1", "Zoë", "Say \"fore\"", &path, &error));
    assert_string_equal(path.text, path_format("%s/cup-1", folder.text).text);
    for (int i = 0; i < COUNT_OF(files); i++)
        scratch_write(path.text, files[i], HOLE);
    for (int round = 0; round < 10; round++) {
        Course course;
        assert_true(course_open(path.text, &course, &error));
        assert_string_equal(course.name, "../Cup: 1");
        const char *file = files[random_int(&random, 0, COUNT_OF(files) - 1)];
        int place = random_int(&random, 0, COUNT_OF(files) - 1);
        course_place_hole(&course, file, place);
        assert_int_equal(course_find(&course, file), place);
        assert_true(course_save(&course, &error));
        Text order = {0};
        for (int i = 0; i < course.hole_count; i++)
            text_print(&order, "%s|", course.holes[i].file);
        Path added = scratch_write(path.text, "0.yaml", HOLE);
        text_print(&order, "0.yaml|");
        assert_order(path.text, order.bytes);
        remove(added.text);
        text_free(&order);
        course_free(&course);
    }
    scratch_remove(folder.text);
}

TEST(a_course_file_that_cannot_be_read_is_never_replaced) {
    Path folder = scratch_make();
    scratch_write(folder.text, COURSE_FILE, "nmae: Cup");
    scratch_write(folder.text, "1.yaml", HOLE);
    Course course;
    assert_true(course_open(folder.text, &course, &error));
    assert_int_equal(course.hole_count, 1);
    assert_false(course_save(&course, &error));
    assert_non_null(strstr(error.text, "did you mean 'name'"));
    course_free(&course);
    scratch_remove(folder.text);
}

TEST(a_copy_of_a_course_has_its_order_and_a_place_of_its_own) {
    Path folder = scratch_make();
    Path from = path_folder(scratch_write(folder.text, "cup/" COURSE_FILE, "holes: [2.yaml, 1.yaml]").text);
    scratch_write(from.text, "1.yaml", HOLE);
    scratch_write(from.text, "2.yaml", HOLE);
    Path copy;
    assert_true(course_copy(from.text, folder.text, "Again", &copy, &error));
    assert_string_equal(path_name(copy.text), "cup-2");
    assert_order(copy.text, "2.yaml|1.yaml|");
    assert_string_equal(path_name(unused_level_path(copy.text, "Course").text), "course-hole.yaml");
    scratch_remove(folder.text);
}

static void assert_renames(const char *old, const char *wanted) {
    Text text = {0};
    text_print(&text, "%s", old);
    assert_true(level_text_rename("hole", &text, "New: one", &error));
    assert_non_null(strstr(text.bytes, wanted));
    text_free(&text);
}

TEST(renaming_a_hole_keeps_its_other_lines) {
    assert_renames("# mine\nname: Old\n" HOLE, "# mine\nname: \"New: one\"\n" HOLE);
    assert_renames(HOLE, "# the tee\n");
    assert_renames(HOLE, "name: \"New: one\"");
    assert_renames("{name: Old, tiles: XX, tee: {at: [1, 2]}, cup: {at: [6, 2]}}", "New: one");
}

TEST(what_is_deleted_comes_back_and_replaces_nothing) {
    Path folder = scratch_make();
    Path bin = path_format("%s/bin", folder.text);
    Path hole = scratch_write(folder.text, "cup/caf\xe9.yaml", "first");
    int first;
    int second;
    assert_true(bin_put(bin.text, hole.text, "A\nhole", 4, &first, &error));
    scratch_write(folder.text, "cup/caf\xe9.yaml", "second");
    assert_true(bin_put(bin.text, path_folder(hole.text).text, "The course", 0, &second, &error));
    assert_false(bin_put(bin.text, hole.text, "Gone", 0, &(int){0}, &error));
    BinEntries entries = bin_list(bin.text);
    assert_int_equal(entries.count, 2);
    assert_string_equal(entries.items[0].label, "The course");
    free(entries.items);

    Path back;
    int place;
    assert_true(bin_restore(bin.text, second, &back, &place, &error));
    assert_true(bin_restore(bin.text, first, &back, &place, &error));
    assert_int_equal(place, 4);
    assert_int_equal(file_info(back.text).size, strlen("first"));
    assert_int_equal(file_info(hole.text).size, strlen("second"));
    assert_int_equal(folder_list(bin.text).count, 0);
    scratch_remove(folder.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_go_in_the_order_in_which_people_count),
        cmocka_unit_test(any_order_of_any_names_is_read_back_and_a_new_file_follows_it),
        cmocka_unit_test(a_course_file_that_cannot_be_read_is_never_replaced),
        cmocka_unit_test(a_copy_of_a_course_has_its_order_and_a_place_of_its_own),
        cmocka_unit_test(renaming_a_hole_keeps_its_other_lines),
        cmocka_unit_test(what_is_deleted_comes_back_and_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
