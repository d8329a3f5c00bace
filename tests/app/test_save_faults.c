// The player's files under faults. The linker sends the store's reads, writes, removals and locks through this file.
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/random.h"
#include "save/profile.h"
#include "save/progress.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct Faults {
    bool file_is_held; // progress.yaml can be neither read nor replaced, as under a virus scanner
    bool disk_is_full;
    bool lock_is_taken;
    int steps_to_kill; // from 1; once it is down to that, nothing reaches the disk
} Faults;

static Faults faults;
static int writes;

static bool is_killed(void) {
    if (faults.steps_to_kill > 1)
        faults.steps_to_kill--;
    return faults.steps_to_kill == 1;
}

static bool is_held(const char *path) {
    return faults.file_is_held && path_has_ending(path, "progress.yaml");
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
bool __real_file_read(const char *path, int limit_mib, Text *content, Error *error);
bool __wrap_file_read(const char *path, int limit_mib, Text *content, Error *error);
bool __wrap_file_write(const char *path, const void *bytes, size_t size, Error *error);
int __real_remove(const char *path);
int __wrap_remove(const char *path);
bool __real_lock_take(const char *path, Lock *lock);
bool __wrap_lock_take(const char *path, Lock *lock);

bool __wrap_file_read(const char *path, int limit_mib, Text *content, Error *error) {
    return is_held(path) ? error_set(error, "held") : __real_file_read(path, limit_mib, content, error);
}

// Whole or not at all, like the real one, but without waiting for the disk.
bool __wrap_file_write(const char *path, const void *bytes, size_t size, Error *error) {
    if (is_killed() || is_held(path) || faults.disk_is_full)
        return error_set(error, "refused");
    Path aside = path_format("%s/.%d", path_folder(path).text, (int)getpid());
    FILE *file = fopen(aside.text, "wb");
    fwrite(bytes, size, 1, file);
    fclose(file);
    writes++;
    return rename(aside.text, path) == 0;
}

int __wrap_remove(const char *path) {
    return is_killed() ? -1 : __real_remove(path);
}

bool __wrap_lock_take(const char *path, Lock *lock) {
    return !faults.lock_is_taken && __real_lock_take(path, lock);
}
// NOLINTEND(bugprone-reserved-identifier)

static const char *const IDS[] = {
    "meadow/dogleg", "file:/caf\xe9.yaml", "file:/red\x1b[31m.yaml", "file:/two\nlines", "file:/a: \"b\" #c\\", "null",
    "file:/丘/é",    "\xed\xa0\x80\xff",   "file:/\xe2\x80\xa8",     "  - id: x",        "\xef\xbb\xbf*&!",     "1e3",
};

typedef struct Copy {
    Progress progress;
    Store store;
    bool is_running;
} Copy;

static void start(Copy *copy, const char *folder) {
    Error error;
    store_open(&copy->store, &PROGRESS_FILE, folder, &copy->progress, &error);
    copy->is_running = true;
}

static void stop(Copy *copy) {
    store_close(&copy->store);
    progress_free(&copy->progress);
    copy->is_running = false;
}

static Record record_of(const Copy *copy, const char *id) {
    const Record *record = progress_find(&copy->progress, id);
    return record ? *record : (Record){0};
}

static void assert_saved(const char *folder, const Record *saved) {
    Copy next = {0};
    start(&next, folder);
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        assert_true(record_of(&next, IDS[i]).stars >= saved[i].stars);
        assert_true(record_of(&next, IDS[i]).score >= saved[i].score);
    }
    stop(&next);
}

// A win counts as saved once a store has said so, or has written it aside.
static void win_and_save(Copy *copy, Random *random, Record *saved) {
    int hole = random_int(random, 0, COUNT_OF(IDS) - 1);
    Record *record = progress_change(&copy->progress, IDS[hole]);
    record->stars = int_max(record->stars, random_int(random, 1, 3));
    record->score += random_int(random, 1, 100);
    Error error;
    bool is_done = store_save(&copy->store, &error) == STORE_DONE;
    assert_false(copy->store.has_damage);
    if (!is_done && (faults.disk_is_full || faults.steps_to_kill == 1))
        return;
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        saved[i].stars = int_max(saved[i].stars, record_of(copy, IDS[i]).stars);
        saved[i].score = int_max(saved[i].score, record_of(copy, IDS[i]).score);
    }
}

static Faults random_faults(Random *random) {
    Faults drawn = {0};
    drawn.file_is_held = random_chance(random, 0.2);
    drawn.disk_is_full = random_chance(random, 0.15);
    drawn.lock_is_taken = random_chance(random, 0.1);
    if (random_chance(random, 0.15))
        drawn.steps_to_kill = random_int(random, 1, 4);
    return drawn;
}

static void play_runs(uint64_t seed, int run_count) {
    Random random = random_stream(seed, 0);
    Path folder = scratch_make();
    Record saved[COUNT_OF(IDS)] = {0};
    Copy copies[2] = {0};
    for (int runs = 0; runs < run_count;) {
        Copy *copy = &copies[random_int(&random, 0, 1)];
        faults = random_faults(&random);
        if (!copy->is_running)
            start(copy, folder.text);
        win_and_save(copy, &random, saved);
        bool ends = faults.steps_to_kill > 0 || random_chance(&random, 0.3);
        faults = (Faults){0};
        if (ends) {
            stop(copy);
            runs++;
        }
        assert_saved(folder.text, saved);
    }
    stop(&copies[0]);
    stop(&copies[1]);

    // One run without faults gathers it all into one file.
    start(&copies[0], folder.text);
    win_and_save(&copies[0], &random, saved);
    stop(&copies[0]);
    Listing left = folder_list(folder.text);
    assert_int_equal(left.count, 1);
    listing_free(&left);
    assert_saved(folder.text, saved);
    scratch_remove(folder.text);
}

TEST(a_thousand_runs_with_faults_lose_no_star_that_was_saved) {
    for (uint64_t seed = 0; seed < 25; seed++)
        play_runs(seed, 40);
}

TEST(copies_that_save_at_once_lose_nothing) {
    enum { COPIES = 4, WINS = 20 };
    Path folder = scratch_make();
    Copy copy = {0};
    for (int child = 0; child < COPIES; child++) {
        if (fork() != 0)
            continue;
        start(&copy, folder.text);
        for (int win = 0; win < WINS; win++) {
            Error error;
            progress_change(&copy.progress, path_format("%d/%d", child, win).text)->stars = 1;
            store_save(&copy.store, &error);
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    start(&copy, folder.text);
    assert_int_equal(copy.progress.holes.count, COPIES * WINS);
    stop(&copy);
    scratch_remove(folder.text);
}

static int count_news(Profile *profile) {
    const char *title;
    Error news;
    int count = 0;
    while (profile_take_news(profile, &title, &news))
        count++;
    return count;
}

TEST(a_profile_that_cannot_be_written_is_reported_once_and_saved_when_it_can_be) {
    Path folder = scratch_make();
    Progress progress = {0};
    Profile profile = {0};
    profile_add(&profile, &PROGRESS_FILE, folder.text, &progress, &progress.unsaved);
    faults.disk_is_full = true;
    int dialogs = 0;
    for (int roll = 0; roll < 5; roll++) {
        progress_note_try(&progress, "daily/1");
        profile_write(&profile, path_format("%s/replays/best", folder.text).text, &(Text){0});
        profile_save(&profile, 10 * roll);
        dialogs += count_news(&profile);
    }
    assert_int_equal(dialogs, 1);

    faults = (Faults){0};
    writes = 0;
    for (int second = 41; second < 150; second++)
        profile_save(&profile, second);
    assert_int_equal(writes, 1);
    Text text = scratch_read(folder.text, "progress.yaml");
    assert_non_null(strstr(text.bytes, "tries: 5"));
    text_free(&text);
    profile_close(&profile);
    progress_free(&progress);
    scratch_remove(folder.text);
}

TEST(a_file_that_was_held_at_the_start_is_merged_when_it_is_let_go) {
    Path folder = scratch_make();
    scratch_write(folder.text, "progress.yaml", "holes: [{id: old, stars: 2}]");
    Progress progress = {0};
    Profile profile = {0};
    faults.file_is_held = true;
    profile_add(&profile, &PROGRESS_FILE, folder.text, &progress, &progress.unsaved);
    profile_save(&profile, 0);
    assert_null(progress_find(&progress, "old"));
    assert_int_equal(count_news(&profile), 1);
    faults = (Faults){0};
    profile_save(&profile, 5);
    assert_int_equal(progress_find(&progress, "old")->stars, 2);
    profile_close(&profile);
    progress_free(&progress);
    scratch_remove(folder.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_runs_with_faults_lose_no_star_that_was_saved),
        cmocka_unit_test(copies_that_save_at_once_lose_nothing),
        cmocka_unit_test(a_profile_that_cannot_be_written_is_reported_once_and_saved_when_it_can_be),
        cmocka_unit_test(a_file_that_was_held_at_the_start_is_merged_when_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
