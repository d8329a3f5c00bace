#include "base/memory.h"
#include "edit/rush_trial.h"
#include "edit/tiles.h"
#include "edit/win_search.h"
#include "level/thing_types.h"
#include "support/check.h"
#include "support/scene.h"

TEST(the_same_effort_gives_the_same_win) {
    Level level = tiles_new_level();
    FoundWin wins[2];
    for (int i = 0; i < COUNT_OF(wins); i++) {
        WinSearch *search = win_search_create(&level, 0.15);
        while (!win_search_step(search))
            continue;
        assert_true(win_search_result(search, &wins[i]));
        win_search_destroy(search);
    }
    assert_near(wins[0].price, wins[1].price, 0);
    moves_free(&wins[0].moves);
    moves_free(&wins[1].moves);
    level_free(&level);
}

static TrialResult run_trial(const Level *level) {
    RushTrial *trial = rush_trial_create(level);
    while (!rush_trial_step(trial))
        continue;
    TrialResult result = rush_trial_result(trial);
    rush_trial_destroy(trial);
    result.track = (Places){0};
    return result;
}

TEST(the_bot_finishes_a_new_rush_course_unless_a_wall_shuts_it) {
    Level level = tiles_new_level();
    rush_course_make(&level);
    TrialResult open = run_trial(&level);
    assert_true(open.has_finished);
    assert_true(gold_for_bot_time(open.seconds) > open.seconds);
    level.time_limit = 2 * open.seconds;
    Wall *wall = things_add(&level, THING_WALL);
    wall->from = (Vec2){3, -5};
    wall->to = (Vec2){3, 20};
    assert_false(run_trial(&level).has_finished);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_effort_gives_the_same_win),
        cmocka_unit_test(the_bot_finishes_a_new_rush_course_unless_a_wall_shuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
