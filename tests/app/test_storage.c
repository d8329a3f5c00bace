#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/random.h"
#include "edit/heights.h"
#include "edit/tiles.h"
#include "level/read.h"
#include "level/write.h"
#include "support/check.h"

static char folder[] = "storage-XXXXXX";
static Path path;
static Error error;

static void save_level(Level *level) {
    Text text = {0};
    level_write(level, &text);
    assert_true(file_write(path.text, text.bytes, text.length, &error));
    text_free(&text);
}

static void edit_and_save_for_ever(Level *level) {
    for (;;) {
        heights_move_point(level, (Point){2, 2}, 0.001);
        save_level(level);
    }
}

TEST(a_hundred_kills_while_saving_leave_a_level_that_opens) {
    Random random = random_stream(5, 0);
    Level level = tiles_new_level(), found;
    save_level(&level);
    for (int kills = 0; kills < 100; kills++) {
        pid_t child = fork();
        if (child == 0)
            edit_and_save_for_ever(&level);
        assert_true(child > 0);
        usleep((useconds_t)random_int(&random, 100, 5000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        assert_true(level_load(path.text, &found, NULL, &error));
        level_free(&found);
    }
    level_free(&level);
}

TEST(a_full_disk_keeps_the_old_file_and_says_why) {
    static const char MUCH[5000];
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    assert_true(file_write(path.text, "old", 3, &error));
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    bool written = file_write(path.text, MUCH, sizeof MUCH, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_non_null(strstr(error.text, path.text));
    assert_int_equal(file_info(path.text).size, 3);
}

TEST(a_name_cannot_choose_a_path_or_one_that_windows_forbids) {
    const char *names[] = {"../../etc/x", "a\\b:c*?\"<>|", "CON", "nul.txt", "two\nlines", "", "...", ".hidden"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path safe = path_safe_name(names[i]);
        assert_true(*safe.text && strcasecmp(safe.text, "con") != 0);
        assert_null(strpbrk(safe.text, "./\\:*?\"<>|\n"));
    }
    assert_string_equal(path_safe_name("丘").text, "丘");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_kills_while_saving_leave_a_level_that_opens),
        cmocka_unit_test(a_full_disk_keeps_the_old_file_and_says_why),
        cmocka_unit_test(a_name_cannot_choose_a_path_or_one_that_windows_forbids),
    };
    if (!mkdtemp(folder))
        return 1;
    path = path_format("%s/level.yaml", folder);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    glob_t left; // by the killed
    glob(path_format("%s/.*.part", folder).text, 0, NULL, &left);
    for (size_t i = 0; i < left.gl_pathc; i++)
        remove(left.gl_pathv[i]);
    globfree(&left);
    remove(path.text);
    rmdir(folder);
    return failures;
}
