// The lessons' goals, and the cards that teach later things.
#include <string.h>

#include "campaign/campaign.h"
#include "campaign/introduction.h"
#include "campaign/lesson_goals.h"
#include "level/read.h"
#include "support/check.h"
#include "support/scene.h"

static Level load(const char *path) {
    Level level;
    Error error;
    if (!level_load(path, &level, NULL, &error))
        fail_msg("%s", error.text);
    return level;
}

static unsigned goals_met_by(const Level *level, const Moves *moves) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    assert_int_equal(moves_apply(moves, level->ranges, &attempt->ground), -1);
    attempt_restart(attempt);
    unsigned goals = goals_met_by_edit(attempt);
    while (attempt->state.outcome == OUTCOME_NONE) {
        attempt_tick(attempt);
        goals |= goals_met_by_roll(attempt);
    }
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return goals;
}

// What one knob meets, tried at every 5 cm. `all` is what every winning try meets.
static unsigned goals_met_by_one_knob(const Level *level, unsigned *all) {
    unsigned any = 0;
    *all = ~0U;
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++) {
        Range range = level->ranges[handle];
        if (!handle_exists(&level->lattice, handle) || range.low == range.high)
            continue;
        for (int by = range.low / OFFSET_PER_CENTIMETRE; by <= range.high / OFFSET_PER_CENTIMETRE; by += 5) {
            unsigned goals = goals_met_by(level, &(Moves){&(Move){lattice_point(&level->lattice, handle), by}, 1});
            any |= goals;
            if (goals_include(goals, GOAL_WIN))
                *all &= goals;
        }
    }
    return any;
}

TEST(every_lesson_has_a_tip_and_goals_that_can_be_met_but_not_untouched) {
    Campaign campaign = campaign_list(SOURCE_DIR "/levels");
    const Chapter *lessons = &campaign.chapters[CHAPTER_TUTORIAL];
    assert_true(lessons->hole_count >= 8);
    for (int i = 0; i < lessons->hole_count; i++) {
        Level level = load(lessons->holes[i].path);
        const LessonPlan *plan = lesson_plan(level.lesson);
        assert_true(*level.tip);
        assert_true(lesson_goal_count(plan) >= 2);
        unsigned met = goals_met_by(&level, &level.solution) | 1U << GOAL_TURN; // which is the camera's
        unsigned untouched = goals_met_by(&level, &(Moves){0});
        assert_true(goals_include(met, GOAL_WIN_AT_PAR));
        assert_false(goals_include(untouched, GOAL_WIN));
        for (int goal = 0; goal < lesson_goal_count(plan); goal++) {
            GoalKind kind = plan->goals[goal].kind;
            unsigned ignored;
            if (!goals_include(met, kind) && !goals_include(goals_met_by_one_knob(&level, &ignored), kind))
                fail_msg("%s: cannot '%s'", level.name, plan->goals[goal].text);
            if (goals_include(untouched, kind))
                fail_msg("%s: '%s' is met untouched", level.name, plan->goals[goal].text);
        }
        level_free(&level);
    }
    campaign_free(&campaign);
}

TEST(any_win_of_the_first_lesson_earns_three_stars_and_the_third_takes_two_knobs) {
    Campaign campaign = campaign_list(SOURCE_DIR "/levels");
    Level first = load(campaign.holes[0].path);
    Level third = load(campaign.holes[2].path);
    unsigned all;
    assert_true(goals_include(goals_met_by_one_knob(&first, &all), GOAL_WIN));
    assert_true(goals_include(all, GOAL_WIN_AT_PAR));
    assert_false(goals_include(goals_met_by_one_knob(&third, &all), GOAL_WIN));
    level_free(&first);
    level_free(&third);
    campaign_free(&campaign);
}

static bool teaches(const Introductions *due, const char *name) {
    for (int i = 0; i < due->count; i++)
        if (strcmp(due->items[i].name, name) == 0)
            return true;
    return false;
}

TEST(each_thing_is_taught_once_and_only_where_it_is) {
    Progress progress = {0};
    Level small = level_of("tiles: XX\ntee: {at: [1, 2]}\ncup: {at: [7, 2]}\n"
                           "blobs: [{kind: hunter, at: [3, 2]}, {kind: hunter, at: [5, 2], guard: true}]");
    Introductions due = introductions_due(&small, &progress);
    assert_int_equal(due.count, 2);
    assert_string_equal(due.items[0].name, "guard");
    assert_string_equal(due.items[1].name, "hunter");
    introduction_note_seen(&due.items[1], &progress);

    Level everything = load(SOURCE_DIR "/tests/samples/2/everything.yaml");
    due = introductions_due(&everything, &progress);
    const char *names[] = {"balls",        "boss",    "guard", "beacon", "mole", "pipe", "switch",
                           "sliding-wall", "spinner", "swell", "sand",   "ice",  "pond"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (!teaches(&due, names[i]))
            fail_msg("nothing teaches '%s'", names[i]);
    assert_false(teaches(&due, "hunter"));
    for (int i = 0; i < due.count; i++)
        introduction_note_seen(&due.items[i], &progress);
    assert_int_equal(introductions_due(&everything, &progress).count, 0);
    level_free(&small);
    level_free(&everything);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_has_a_tip_and_goals_that_can_be_met_but_not_untouched),
        cmocka_unit_test(any_win_of_the_first_lesson_earns_three_stars_and_the_third_takes_two_knobs),
        cmocka_unit_test(each_thing_is_taught_once_and_only_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
