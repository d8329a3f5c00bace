// What the player's files hold, and how two versions of one are merged.
#include <string.h>

#include "base/memory.h"
#include "edit/heights.h"
#include "language/language.h"
#include "level/read.h"
#include "level/write.h"
#include "save/custom_holes.h"
#include "save/scores.h"
#include "save/settings.h"
#include "share/fingerprint.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLES SOURCE_DIR "/tests/samples/"

static Path folder;
static Level level;
static int32_t *offsets;
static Store stores[8];
static int store_count;
static Error error;

static int set_up(void **state) {
    (void)state;
    folder = scratch_make();
    assert_true(level_load(SAMPLES "1/level.yaml", &level, NULL, &error));
    offsets = NEW(int32_t, lattice_count(&level.lattice));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (; store_count > 0; store_count--) {
        Store *store = &stores[store_count - 1];
        saved_destroy(store->kind->layout, store->data);
        store_close(store);
    }
    free(offsets);
    level_free(&level);
    scratch_remove(folder.text);
    return 0;
}

// As a copy of the game that starts now has it.
static void *open_in(const char *place, const FileKind *kind) {
    void *data = saved_create(kind->layout);
    assert_int_equal(store_open(&stores[store_count++], kind, place, data, &error), STORE_DONE);
    return data;
}

static void *open_file(const FileKind *kind) {
    return open_in(folder.text, kind);
}

static Store *save(const void *data) {
    Store *store = stores;
    while (store->data != data)
        store++;
    assert_int_equal(store_save(store, &error), STORE_DONE);
    return store;
}

static void *open_whole_sample(const char *place, const FileKind *kind) {
    void *data = open_in(place, kind);
    Text sample = scratch_read(place, kind->name);
    Text written = {0};
    saved_write(kind->layout, data, &written);
    assert_string_equal(written.bytes, sample.bytes);
    text_free(&sample);
    text_free(&written);
    return data;
}

static bool win(Progress *progress, const char *id, int stars, int score, double spent) {
    return progress_note_win(progress, id, &level, offsets, (Result){.stars = stars, .score = score, .spent = spent});
}

TEST(files_of_format_1_open_whole_and_stay_format_1) {
    const Record *record = progress_find(open_whole_sample(SAMPLES "1", &PROGRESS_FILE), "elsewhere/unknown");
    assert_int_equal(record->stars, 3);
    assert_int_equal(record->best.moves.items[0].centimetres, -85);
    assert_true(progress_is_current(&record->best, &level));
    heights_move_point(&level, (Point){2, 2}, 0.1);
    assert_false(progress_is_current(&record->best, &level));

    const Settings *settings = open_whole_sample(SAMPLES "1", &SETTINGS_FILE);
    assert_string_equal(settings->language, "it");
    assert_int_equal(settings->bindings.slots[ACTION_HINT][SLOT_FIRST].code, 'j');

    const Scores *scores = open_whole_sample(SAMPLES "1", &SCORES_FILE);
    assert_int_equal(scores_rank(scores, scores_arcade_table(1, false).text, 1000), 1);
    assert_int_equal(scores_rank(scores, scores_arcade_table(1, true).text, 1000), 0);
}

TEST(files_of_format_2_open_whole) {
    const Progress *progress = open_whole_sample(SAMPLES "2", &PROGRESS_FILE);
    assert_true(progress_has_flag(progress, "opened/lagoon"));
    assert_int_equal(custom_hole_find(progress, "/home/zoe/new.yaml", 1)->medals,
                     1 << MEDAL_ALL_COINS | 1 << MEDAL_NO_HINTS);
    const Scores *scores = open_whole_sample(SAMPLES "2", &SCORES_FILE);
    assert_int_equal(scores_table(scores, scores_arcade_table(2, true).text).entries[0].score, 700);
    assert_string_equal(((Settings *)open_in(SAMPLES "2", &SETTINGS_FILE))->author, "Zoë");
}

TEST(a_win_keeps_whatever_of_it_is_better) {
    Progress *progress = open_file(&PROGRESS_FILE);
    offsets[0] = OFFSET_PER_METRE;
    assert_true(win(progress, "a", 2, 2000, 10));
    offsets[0] = 0;
    assert_false(win(progress, "a", 3, 1500, 6));
    assert_false(win(progress, "a", 1, 2000, 20));
    save(progress);
    const Record *record = progress_find(open_file(&PROGRESS_FILE), "a");
    assert_int_equal(record->stars, 3);
    assert_int_equal(record->score, 2000);
    assert_near(record->spent, 6, 0);
    assert_int_equal(record->best.moves.items[0].centimetres, 100);
}

TEST(two_copies_keep_the_better_of_each_field) {
    Progress *first = open_file(&PROGRESS_FILE);
    Progress *second = open_file(&PROGRESS_FILE);
    win(second, "a", 3, 100, 0);
    progress_note_medals(second, "a", 1 << MEDAL_ALL_POPS);
    progress_note_time(second, "a", 30);
    progress_note_try(second, "b");
    progress_set_flag(second, "seen/two");
    offsets[0] = OFFSET_PER_METRE;
    win(first, "a", 1, 900, 10);
    win(first, "b", 1, 0, 10);
    progress_note_medals(first, "a", 1 << MEDAL_NO_HINTS);
    progress_note_time(first, "a", 20);
    progress_note_total(first, "a", 5);
    progress_set_flag(first, "seen/one");
    save(first);
    save(second);

    const Progress *both = open_file(&PROGRESS_FILE);
    const Record *a = progress_find(both, "a");
    assert_true(a->stars == 3 && a->score == 900 && a->spent == 0 && a->time == 20 && a->total == 5);
    assert_int_equal(a->medals, 1 << MEDAL_ALL_POPS | 1 << MEDAL_NO_HINTS);
    assert_int_equal(a->best.moves.count, 1);
    const Record *b = progress_find(both, "b");
    assert_true(b->spent == 10 && b->tries == 1 && b->best.moves.count == 1);
    assert_true(progress_has_flag(both, "seen/one") && progress_has_flag(both, "seen/two"));
}

TEST(two_copies_each_keep_the_settings_that_they_changed) {
    Settings *first = open_file(&SETTINGS_FILE);
    Settings *second = open_file(&SETTINGS_FILE);
    first->full_screen = true;
    save(first);
    for (int step = 1; step <= 2; step++) {
        second->volume = step / 4.0;
        save(second);
    }
    assert_false(second->full_screen);
    const Settings *both = open_file(&SETTINGS_FILE);
    assert_true(both->full_screen && both->volume == 0.5);
}

TEST(high_scores_of_two_copies_make_one_table_of_ten) {
    Scores *copies[] = {open_file(&SCORES_FILE), open_file(&SCORES_FILE)};
    for (int score = 1; score <= 14; score++) {
        scores_add(copies[score % 2], "endless", (HighScore){.name = "caf\xe9", .score = score, .wave = 1});
        scores_add(copies[score % 2], "normal", (HighScore){.name = "no: 1", .score = 2 * score, .wave = 1});
    }
    save(copies[0]);
    save(copies[1]);
    Scores *both = open_file(&SCORES_FILE);
    for (int rank = 0; rank < TABLE_SIZE; rank++) {
        assert_int_equal(scores_table(both, "endless").entries[rank].score, 14 - rank);
        assert_int_equal(scores_table(both, "normal").entries[rank].score, 28 - 2 * rank);
    }
    assert_int_equal(both->normal.count + both->others.count, 2 * TABLE_SIZE);
    assert_int_equal(scores_rank(both, "endless", 5), TABLE_SIZE);
    assert_int_equal(scores_rank(both, "slow", 0), TABLE_SIZE);
    assert_string_equal(both->last_name, "no: 1");
}

TEST(a_bad_record_costs_only_itself_is_kept_and_returns_once_mended) {
    static const char *const BAD[] = {"  - id: b\n    stars: many\n", "  - id: [b\n", "\x01\xff garbage\n",
                                      "  - id: b\n    from_the_future: 1\n", "  - stars: 2\n"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Path text = path_format("format: 1\nholes:\n  - id: a\n    stars: 1\n%s  - id: c\n    stars: 3\n", BAD[i]);
        scratch_write(folder.text, "progress.yaml", text.text);
        Progress *progress = open_file(&PROGRESS_FILE);
        assert_int_equal(progress->holes.count, 2);
        assert_non_null(strstr(save(progress)->damage.text, "progress.yaml:"));
        Text kept = scratch_read(
            folder.text, path_format(i ? "progress.yaml.unreadable-%d" : "progress.yaml.unreadable", i + 1).text);
        assert_string_equal(kept.bytes, text.text);
        text_free(&kept);
    }
    Path mended = scratch_write(folder.text, "progress.yaml.unreadable", "holes:\n  - id: b\n    stars: 2\n");
    assert_false(save(open_file(&PROGRESS_FILE))->has_damage);
    assert_false(file_info(mended.text).exists);
    assert_int_equal(((Progress *)open_file(&PROGRESS_FILE))->holes.count, 3);
}

TEST(a_bad_setting_costs_only_itself) {
    scratch_write(folder.text, "settings.yaml",
                  "volume: loud\nwidth: 900\nbindings:\n  undo: [nothing at all]\n  hint: [letter J]\nvsync: no\n");
    const Settings *settings = open_file(&SETTINGS_FILE);
    assert_true(settings->volume == settings_defaults().volume && settings->width == 900 && !settings->vsync);
    assert_int_equal(settings->bindings.slots[ACTION_HINT][SLOT_FIRST].code, 'j');
}

TEST(what_an_older_release_set_aside_comes_back) {
    scratch_write(folder.text, "progress.yaml", "format: 1\nholes:\n  - id: a\n    stars: 1\n");
    scratch_write(folder.text, "progress.yaml.unreadable",
                  "format: 2\nholes:\n  - id: a\n    stars: 3\n    tries: 2\n");
    scratch_write(folder.text, "progress.yaml.unreadable-2", "holes:\n  - id: \"file:/caf\xe9.yaml\"\n    stars: 2\n");
    const Progress *progress = open_file(&PROGRESS_FILE);
    assert_int_equal(progress_find(progress, "a")->stars, 3);
    assert_int_equal(custom_hole_find(progress, "/caf\xe9.yaml", 1)->stars, 2);
}

TEST(progress_over_the_limits_of_other_files_is_read_back) {
    Progress *progress = open_file(&PROGRESS_FILE);
    for (int hole = 0; hole < 5; hole++) {
        char *id = NEW(char, 1 << 20);
        memset(id, 'a' + hole, (1 << 20) - 1);
        *progress_change(progress, id) = (Record){progress_find(progress, id)->id, .stars = 3, .spent = 1e30};
        free(id);
    }
    save(progress);
    assert_int_equal(((Progress *)open_file(&PROGRESS_FILE))->holes.count, 5);
}

static Path put_level(const char *name) {
    Text text = {0};
    level_write(&level, &text);
    Path path = scratch_write(folder.text, name, text.bytes);
    text_free(&text);
    return path;
}

static int stars_when_listed(Progress *progress, const char *path) {
    custom_hole_seen(progress, path, level_fingerprint(&level));
    const Record *record = custom_hole_find(progress, path, level_fingerprint(&level));
    return record ? record->stars : 0;
}

TEST(a_record_follows_its_hole_through_moves_and_edits) {
    Progress *progress = open_file(&PROGRESS_FILE);
    Path first = put_level("first.yaml");
    Path id = custom_hole_id(progress, first.text, &level);
    assert_string_equal(id.text, path_format("file:%s", first.text).text); // as release 1.0.0 has it
    win(progress, id.text, 2, 100, 1);
    assert_string_equal(custom_hole_id(progress, NULL, &level).text, id.text);

    Path path = first;
    for (int step = 0; step < 3; step++) {
        remove(path.text);
        Path name = path_format("course \xe9/%d.yaml", step);
        path = put_level(name.text);
        assert_int_equal(stars_when_listed(progress, path.text), 2);
        level.budget++;
        put_level(name.text);
        assert_int_equal(stars_when_listed(progress, path.text), 2);
        save(progress);
        progress = open_file(&PROGRESS_FILE);
    }
    level.budget++;
    put_level("first.yaml");
    assert_int_equal(stars_when_listed(progress, first.text), 0);
    assert_string_not_equal(custom_hole_id(progress, first.text, &level).text, id.text);
}

TEST(a_copy_that_is_changed_starts_afresh) {
    Progress *progress = open_file(&PROGRESS_FILE);
    Path original = put_level("original.yaml");
    win(progress, custom_hole_id(progress, original.text, &level).text, 3, 100, 1);
    Path copy = put_level("copy.yaml");
    assert_int_equal(stars_when_listed(progress, copy.text), 3);
    level.budget++;
    assert_int_equal(stars_when_listed(progress, copy.text), 0);
    custom_hole_removed(progress, original.text);
    assert_int_equal(stars_when_listed(progress, original.text), 0);
    level.budget--;
    assert_int_equal(stars_when_listed(progress, original.text), 3);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(files_of_format_1_open_whole_and_stay_format_1),
        IN_A_FOLDER(files_of_format_2_open_whole),
        IN_A_FOLDER(a_win_keeps_whatever_of_it_is_better),
        IN_A_FOLDER(two_copies_keep_the_better_of_each_field),
        IN_A_FOLDER(two_copies_each_keep_the_settings_that_they_changed),
        IN_A_FOLDER(high_scores_of_two_copies_make_one_table_of_ten),
        IN_A_FOLDER(a_bad_record_costs_only_itself_is_kept_and_returns_once_mended),
        IN_A_FOLDER(a_bad_setting_costs_only_itself),
        IN_A_FOLDER(what_an_older_release_set_aside_comes_back),
        IN_A_FOLDER(progress_over_the_limits_of_other_files_is_read_back),
        IN_A_FOLDER(a_record_follows_its_hole_through_moves_and_edits),
        IN_A_FOLDER(a_copy_that_is_changed_starts_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
