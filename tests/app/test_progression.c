// How the campaign opens, what a win is awarded, and which events follow.
#include <string.h>

#include "base/random.h"
#include "campaign/awards.h"
#include "campaign/first_release.h"
#include "campaign/occasion.h"
#include "level/read.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

enum { LAGOON = 2, EMBER = 3, CLOCKWORK = 5, WORLD_SIZE = 15, LESSON_COUNT = 8 };

// Of the size that ships, but with holes that release 1.0.0 never had.
static Campaign made_up_campaign(void) {
    Path folder = scratch_make();
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        const char *name = chapter == CHAPTER_TUTORIAL ? "tutorial" : WORLDS[chapter - 1].name;
        for (int i = 1; i <= (chapter == CHAPTER_TUTORIAL ? LESSON_COUNT : WORLD_SIZE); i++)
            scratch_write(folder.text, path_format("%s/%02d-h%d.yaml", name, i, i).text, "");
    }
    Campaign campaign = campaign_list(folder.text);
    scratch_remove(folder.text);
    return campaign;
}

static void win(Progress *progress, const Hole *hole, int stars) {
    progress_change(progress, hole->id)->stars = stars;
}

TEST(stars_open_the_worlds_in_turn) {
    Campaign campaign = made_up_campaign();
    Progress progress = {0};
    assert_true(campaign_is_open(&campaign, &progress, 1));
    for (int i = 0; i < 9; i++)
        win(&progress, &campaign.chapters[1].holes[i], 3);
    assert_false(campaign_is_open(&campaign, &progress, LAGOON));
    assert_int_equal(campaign_still_needed(&campaign, &progress, LAGOON).stars, 1);
    assert_int_equal(campaign_still_needed(&campaign, &progress, LAGOON).wins, 2);
    assert_null(campaign_next(&campaign, &progress, &campaign.chapters[1].holes[WORLD_SIZE - 1]));
    win(&progress, campaign.holes, 1);
    assert_true(campaign_is_open(&campaign, &progress, LAGOON));
    assert_false(campaign_is_open(&campaign, &progress, EMBER));
    progress_free(&progress);
    campaign_free(&campaign);
}

TEST(one_star_a_hole_reaches_the_last_world_with_any_four_of_each_unwon) {
    Campaign campaign = made_up_campaign();
    Random random = random_stream(1, 0);
    for (int round = 0; round < 20; round++) {
        Progress progress = {0};
        for (int chapter = 1; chapter < CHAPTER_COUNT; chapter++) {
            assert_true(campaign_is_open(&campaign, &progress, chapter));
            while (chapter_wins(&campaign.chapters[chapter], &progress) < WORLD_SIZE - 4)
                win(&progress, &campaign.chapters[chapter].holes[random_int(&random, 0, WORLD_SIZE - 1)], 1);
        }
        progress_free(&progress);
    }
    campaign_free(&campaign);
}

TEST(play_goes_from_the_fifth_lesson_to_the_meadow) {
    Campaign campaign = made_up_campaign();
    Progress progress = {0};
    const Hole *lessons = campaign.holes;
    const Hole *meadow = campaign.chapters[1].holes;
    assert_ptr_equal(campaign_resume(&campaign, &progress), lessons);
    win(&progress, &lessons[LESSON_COUNT - 1], 3);
    assert_ptr_equal(campaign_resume(&campaign, &progress), lessons);
    win(&progress, &lessons[FIRST_LESSONS - 1], 3);
    assert_ptr_equal(campaign_resume(&campaign, &progress), meadow);
    assert_ptr_equal(campaign_next(&campaign, &progress, &lessons[FIRST_LESSONS - 1]), meadow);
    assert_ptr_equal(campaign_next(&campaign, &progress, &lessons[FIRST_LESSONS]), &lessons[FIRST_LESSONS + 1]);
    assert_int_equal(meadow[13].role, HOLE_SET_PIECE);
    assert_int_equal(meadow[14].role, HOLE_BOSS);
    progress_free(&progress);
    campaign_free(&campaign);
}

// Release 1.0.0 opened Lagoon at 18 stars, Ember at 32 and Aurora at 46, on any of its 46 holes.
TEST(what_was_open_in_the_first_release_is_open_and_no_star_is_lost) {
    static const int THRESHOLDS[] = {0, 0, 18, 32, 46};
    Campaign campaign = campaign_list(SOURCE_DIR "/levels");
    Random random = random_stream(2, 0);
    assert_int_equal(FIRST_RELEASE_HOLE_COUNT, 46);
    for (int round = 0; round < 5; round++) {
        Progress progress = {0};
        for (int stars = 1; stars <= 3 * FIRST_RELEASE_HOLE_COUNT;) {
            Record *record = progress_change(&progress, FIRST_RELEASE_HOLES[random_int(&random, 0, 45)]);
            if (record->stars == 3)
                continue;
            record->stars++;
            assert_int_equal(campaign_stars(&campaign, &progress), stars);
            for (int chapter = 0; chapter < COUNT_OF(THRESHOLDS); chapter++)
                assert_true(stars < THRESHOLDS[chapter] || campaign_is_open(&campaign, &progress, chapter));
            stars++;
        }
        progress_free(&progress);
    }
    campaign_free(&campaign);
}

static void expect_occasion(const Campaign *campaign, Progress *progress, OccasionKind kind, int chapter) {
    Occasion occasion = occasion_due(campaign, progress);
    assert_int_equal(occasion.kind, kind);
    assert_int_equal(occasion.chapter, chapter);
    occasion_note_seen(campaign, progress, occasion);
}

TEST(a_whole_game_has_each_event_once_and_in_order) {
    Campaign campaign = made_up_campaign();
    Progress progress = {0};
    int openings = 0;
    for (const Hole *hole = campaign.holes; hole; hole = campaign_next(&campaign, &progress, hole)) {
        assert_int_equal(occasion_due(&campaign, &progress).kind, OCCASION_NONE);
        win(&progress, hole, 2);
        if (hole->role == HOLE_BOSS)
            expect_occasion(&campaign, &progress, hole->chapter == CLOCKWORK ? OCCASION_ENDING : OCCASION_FINALE,
                            hole->chapter);
        if (occasion_due(&campaign, &progress).kind != OCCASION_NONE)
            expect_occasion(&campaign, &progress, OCCASION_OPENING, ++openings);
    }
    assert_int_equal(openings, WORLD_COUNT);
    assert_true(progress_has_flag(&progress, "finished/clockwork"));
    progress_free(&progress);
    campaign_free(&campaign);
}

TEST(tiers_rise_as_spending_falls_and_the_stored_win_is_a_birdie) {
    assert_int_equal(tier_for(20, 20), TIER_NONE);
    assert_int_equal(tier_for(19.5, 20), TIER_BIRDIE);
    assert_int_equal(tier_for(18.1, 20), TIER_BIRDIE);
    assert_int_equal(tier_for(18, 20), TIER_EAGLE);
    assert_int_equal(tier_for(15, 20), TIER_ALBATROSS);
    for (int tenths = 1; tenths < 1000; tenths++) {
        double spent = tenths / 10.0;
        assert_int_equal(tier_for(spent, par_for_price(spent)), TIER_BIRDIE);
        assert_true(tier_for(spent, 50) >= tier_for(spent + 0.1, 50));
    }
}

static Awards roll_and_award(Progress *progress, const char *things) {
    Setup *setup = setup_of(path_format("tiles: XXXX\npar: 4\ntee: {at: [1, 2], velocity: [4.6, 0]}\n"
                                        "cup: {at: [12, 2]}\nphysics: {rolling_resistance: %s",
                                        things)
                                .text);
    attempt_finish(setup->attempt);
    assert_true(attempt_result(setup->attempt).won);
    Awards awards = awards_note_win(progress, "meadow/dogleg", setup->attempt);
    setup_free(setup);
    return awards;
}

TEST(medals_need_every_coin_every_pop_and_no_hint_and_are_kept) {
    const unsigned coins = 1U << MEDAL_ALL_COINS;
    const unsigned pops = 1U << MEDAL_ALL_POPS;
    const unsigned unhinted = 1U << MEDAL_NO_HINTS;
    Progress progress = {0};
    awards_note_hint(&progress, "meadow/dogleg");
    Awards awards = roll_and_award(&progress, "0.08}\nblobs: [{kind: jelly, at: [6, 0.5]}]");
    assert_int_equal(awards.offered, unhinted);
    assert_int_equal(awards.earned, 0);
    assert_true(awards.is_best_tier);
    assert_int_equal(progress_find(&progress, "meadow/dogleg")->tier, TIER_ALBATROSS);

    awards = roll_and_award(&progress, "0.02}\ncoins: [[6, 2], [6, 0.3]]\nblobs: [{kind: grazer, at: [3, 2]}]");
    assert_int_equal(awards.offered, coins | pops | unhinted);
    assert_int_equal(awards.fresh, pops);
    assert_false(awards.is_best_tier);

    awards_note_reset(&progress, "meadow/dogleg");
    awards = roll_and_award(
        &progress, "0.02}\ncoins: [[6, 2]]\nblobs: [{kind: grazer, at: [3, 2]}, {kind: grazer, at: [6, 0.5]}]");
    assert_int_equal(awards.earned, coins | unhinted);
    assert_int_equal(awards.held, coins | pops | unhinted);

    Campaign campaign = campaign_list(SOURCE_DIR "/levels");
    progress_note_medals(&progress, "daily/2026-03-01", coins);
    assert_int_equal(campaign_medals(&campaign, &progress), 3);
    campaign_free(&campaign);
    progress_free(&progress);
}

TEST(balls_and_trails_unlock_by_turns) {
    assert_int_equal(medals_for_ball(0), 0);
    assert_int_equal(medals_for_trail(0), 0);
    assert_int_equal(medals_for_ball(1), 3);
    for (int i = 1; i < 8; i++) {
        assert_true(medals_for_ball(i) < medals_for_trail(i));
        assert_true(medals_for_trail(i) < medals_for_ball(i + 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_open_the_worlds_in_turn),
        cmocka_unit_test(one_star_a_hole_reaches_the_last_world_with_any_four_of_each_unwon),
        cmocka_unit_test(play_goes_from_the_fifth_lesson_to_the_meadow),
        cmocka_unit_test(what_was_open_in_the_first_release_is_open_and_no_star_is_lost),
        cmocka_unit_test(a_whole_game_has_each_event_once_and_in_order),
        cmocka_unit_test(tiers_rise_as_spending_falls_and_the_stored_win_is_a_birdie),
        cmocka_unit_test(medals_need_every_coin_every_pop_and_no_hint_and_are_kept),
        cmocka_unit_test(balls_and_trails_unlock_by_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
