// The daily hole's calendar and streak, and Endless's run.
#include <string.h>
#include <time.h>

#include "base/random.h"
#include "campaign/daily.h"
#include "campaign/endless.h"
#include "generate/generate.h"
#include "support/check.h"
#include "support/scene.h"

TEST(days_agree_with_the_c_librarys_calendar) {
    for (int day = 0; day < 60000; day += day < 22000 && day > 19000 ? 1 : 13) {
        const struct tm *wanted = gmtime(&(time_t){(time_t)day * 86400});
        char id[32];
        strftime(id, sizeof id, "daily/%Y-%m-%d", wanted);
        assert_string_equal(daily_id(day).text, id);
        assert_int_equal(day_of_date(date_of_day(day)), day);
        assert_int_equal(weekday_of_day(day), (wanted->tm_wday + 6) % 7);
    }
}

TEST(each_day_has_its_own_hole) {
    int day = day_of_date((Date){2026, 3, 1});
    assert_true(generated_hole_exists(daily_id(day).text));
    assert_true(generated_hole_recipe(daily_id(day).text).seed == generated_hole_recipe("daily/2026-03-01").seed);
    assert_true(generated_hole_recipe(daily_id(day).text).seed != generated_hole_recipe(daily_id(day + 1).text).seed);
}

static void win_day(Progress *progress, int day) {
    progress_change(progress, daily_id(day).text)->stars = 1;
}

TEST(a_streak_crosses_the_year_waits_for_today_and_ends_at_a_gap) {
    Progress progress = {0};
    int today = day_of_date((Date){2028, 1, 2});
    assert_int_equal(daily_streak(&progress, today), 0);
    for (int ago = 1; ago <= 9; ago++)
        if (ago != 4)
            win_day(&progress, today - ago);
    progress_note_try(&progress, daily_id(today - 4).text);
    progress_note_try(&progress, daily_id(today).text);
    progress_note_try(&progress, daily_id(today).text);
    progress_change(&progress, "daily/2027-13-01")->stars = 3;
    progress_change(&progress, "daily/2027-11-59")->stars = 3;
    assert_int_equal(daily_tries(&progress, today), 2);
    assert_false(daily_is_won(&progress, today));
    assert_int_equal(daily_streak(&progress, today), 3);
    assert_int_equal(daily_streak(&progress, today + 1), 0);
    win_day(&progress, today);
    assert_int_equal(daily_streak(&progress, today), 4);
    assert_int_equal(daily_longest_streak(&progress), 5);
    progress_free(&progress);
}

static Result win_spending(const EndlessRun *run, double spent, int for_pops) {
    double balance = run->budget - spent;
    return (Result){.won = true, .spent = spent, .balance = balance, .score = round_to_int(100 * balance) + for_pops};
}

TEST(the_budget_carries_over_and_the_total_adds_up) {
    Progress progress = {0};
    assert_false(endless_is_running(&progress));
    endless_start(&progress, 0);
    assert_true(endless_is_running(&progress));
    endless_note_win(&progress, RISK_SAFE, 10, win_spending(&progress.run, 25.5, 600));
    assert_near(progress.run.budget, 60 - 25.5 + 12, 1e-9);
    assert_int_equal(progress.run.total, 1600);
    endless_note_win(&progress, RISK_BOLD, 20, win_spending(&progress.run, 20, 0));
    assert_near(progress.run.budget, 46.5 - 20 + 16, 1e-9);
    assert_int_equal(progress.run.total, 1600 + 2750);
    assert_int_equal(progress.run.holes_won, 2);

    Level level = level_of("tiles: XX\ntee: {at: [1, 2]}\ncup: {at: [7, 2]}\ncoins: [[3, 2]]\nrange: [-9, 9]\n"
                           "solution: [{point: [2, 2], by: -4.7}]");
    Level played = endless_level(&progress.run, &level);
    assert_near(played.budget, 42.5, 1e-9);
    assert_near(level_par(&played), 48, 0);
    assert_true(endless_can_afford(&progress.run, &level));
    progress.run.budget = 41.9;
    assert_false(endless_can_afford(&progress.run, &level));
    level_free(&played);
    level_free(&level);
    progress_free(&progress);
}

TEST(the_choices_differ_grow_harder_and_even_play_at_par_runs_out) {
    Random random = random_stream(3, 0);
    for (int round = 0; round < 50; round++) {
        Progress progress = {0};
        const EndlessRun *run = &progress.run;
        endless_start(&progress, random_bits(&random));
        HoleRecipe last = {0};
        for (int par = 10; par <= run->budget; par = random_int(&random, 8, 30)) {
            HoleRecipe safe = endless_recipe(run, RISK_SAFE);
            HoleRecipe bold = endless_recipe(run, RISK_BOLD);
            assert_true(safe.seed != bold.seed && safe.seed != last.seed);
            assert_true(safe.seed == endless_recipe(run, RISK_SAFE).seed);
            assert_between(safe.difficulty, int_max(last.difficulty, MIN_DIFFICULTY), bold.difficulty);
            assert_between(bold.difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY);
            last = safe;
            endless_note_win(&progress, random_int(&random, 0, RISK_COUNT - 1), par, win_spending(run, par, 0));
            assert_between(run->holes_won, 1, 30);
        }
        assert_between(run->holes_won, 5, 30);
        progress_free(&progress);
    }
}

TEST(a_finished_run_enters_the_table_in_its_place) {
    Progress progress = {0};
    Scores scores = {0};
    const Risk risks[] = {RISK_FAIR, RISK_BOLD, RISK_SAFE};
    const int ranks[] = {0, 0, 2};
    for (int i = 0; i < COUNT_OF(risks); i++) {
        endless_start(&progress, 1 + i);
        endless_note_win(&progress, risks[i], 10, win_spending(&progress.run, 10, 0));
        assert_int_equal(endless_finish(&progress, &scores, "Ada"), ranks[i]);
        assert_false(endless_is_running(&progress));
    }
    endless_start(&progress, 9);
    assert_int_equal(endless_finish(&progress, &scores, "Nobody"), TABLE_SIZE);
    ScoreTable table = scores_table(&scores, ENDLESS_TABLE);
    assert_int_equal(table.count, 3);
    assert_int_equal(table.entries[0].score, 2500);
    assert_string_equal(table.entries[0].name, "Ada");
    scores_free(&scores);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_agree_with_the_c_librarys_calendar),
        cmocka_unit_test(each_day_has_its_own_hole),
        cmocka_unit_test(a_streak_crosses_the_year_waits_for_today_and_ends_at_a_gap),
        cmocka_unit_test(the_budget_carries_over_and_the_total_adds_up),
        cmocka_unit_test(the_choices_differ_grow_harder_and_even_play_at_par_runs_out),
        cmocka_unit_test(a_finished_run_enters_the_table_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
