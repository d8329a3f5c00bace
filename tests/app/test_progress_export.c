// Progress that is carried from one copy of the game to another.
#include "campaign/progress_export.h"
#include "save/progress.h"
#include "save/scores.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct Player {
    Profile profile;
    Progress progress;
    Scores scores;
} Player;

static Path folder;
static Path exported;
static Player sender;
static Player receiver;
static Error error;

static void open_player(Player *player, const char *place) {
    *player = (Player){0};
    profile_add(&player->profile, &PROGRESS_FILE, place, &player->progress, &player->progress.unsaved);
    profile_add(&player->profile, &SCORES_FILE, place, &player->scores, &player->scores.unsaved);
}

static void close_player(Player *player) {
    profile_close(&player->profile);
    progress_free(&player->progress);
    scores_free(&player->scores);
}

static void copy_sample(const char *name) {
    Text content = {0};
    assert_true(file_read(path_format(SOURCE_DIR "/tests/samples/2/%s", name).text, 1, &content, &error));
    assert_true(file_write(path_format("%s/%s", folder.text, name).text, content.bytes, content.length, &error));
    text_free(&content);
}

static int set_up(void **state) {
    (void)state;
    folder = scratch_make();
    copy_sample("progress.yaml");
    copy_sample("scores.yaml");
    open_player(&sender, folder.text);
    open_player(&receiver, path_format("%s/receiver", folder.text).text);
    scores_add(&receiver.scores, "endless", (HighScore){.name = "Bo", .score = 100});
    exported = path_format("%s/mine" PROGRESS_ENDING, folder.text);
    assert_true(progress_export(&sender.profile, exported.text, &error));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    close_player(&sender);
    close_player(&receiver);
    scratch_remove(folder.text);
    return 0;
}

TEST(an_import_adds_to_what_is_there_and_a_second_adds_nothing) {
    for (int time = 0; time < 2; time++) {
        assert_true(progress_import(&receiver.profile, exported.text, &error));
        const Record *record = progress_find(&receiver.progress, "file:/home/zoe/old.yaml");
        assert_int_equal(record->stars, 2);
        assert_int_equal(record->tries, 4);
        assert_int_equal(scores_table(&receiver.scores, "endless").count, 2);
        assert_true(receiver.progress.unsaved);
    }
}

TEST(a_file_that_is_cut_short_changes_nothing) {
    Text zip = {0};
    assert_true(file_read(exported.text, 1, &zip, &error));
    for (size_t length = 0; length < zip.length; length += zip.length / 7) {
        assert_true(file_write(exported.text, zip.bytes, length, &error));
        assert_false(progress_import(&receiver.profile, exported.text, &error));
        assert_int_equal(receiver.progress.holes.count, 0);
    }
    text_free(&zip);
}

TEST(a_pack_is_not_progress) {
    assert_false(progress_import(&receiver.profile, SOURCE_DIR "/tests/samples/2/course.zip", &error));
    assert_int_equal(scores_table(&receiver.scores, "endless").count, 1);
}

#define WITH_PLAYERS(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_PLAYERS(an_import_adds_to_what_is_there_and_a_second_adds_nothing),
        WITH_PLAYERS(a_file_that_is_cut_short_changes_nothing),
        WITH_PLAYERS(a_pack_is_not_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
