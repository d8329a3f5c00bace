// The preview, the first thing that it finds wrong, and the slider's scene.
#include <string.h>

#include "base/random.h"
#include "level/read.h"
#include "screens/puzzle/preview/forecast.h"
#include "support/check.h"
#include "support/scene.h"
#include "view/attempt/crawl.h"

#define LANE "tiles: [5, 2]\ntee: {at: [1, 4], velocity: [5, 0]}\n"
#define TWO_LANES "tiles: [5, 2]\ntees: [{at: [1, 2], velocity: [-3, 0]}, {at: [1, 6], velocity: [3, 0]}]\n"

// Returns the frames that it took.
static int finish(Preview *preview, const Ground *edit, int revision) {
    int frames = 1;
    while (!preview_advance(preview, edit, revision))
        frames++;
    return frames;
}

static void assert_verdict(const char *level, const char *wanted) {
    Setup *setup = setup_of(level);
    Preview preview = preview_make(setup->playfield);
    finish(&preview, &setup->attempt->ground, 0);
    Words words = fault_sentences(&preview.fault, setup->level.tee_count);
    if (strncmp(words.text, wanted, strlen(wanted)) != 0)
        fail_msg("\"%s\" does not start with \"%s\"", words.text, wanted);
    preview_free(&preview);
    setup_free(setup);
}

TEST(the_first_goal_that_the_ball_goes_past_is_the_fault) {
    assert_verdict(LANE "cup: {at: [19, 4]}\nbeacons: [{at: [12, 3]}, {at: [4, 4]}, {at: [8, 6]}]",
                   "The ball misses a beacon by 1.3 m. Then it falls off.");
    assert_verdict(LANE "cup: {at: [19, 4]}\nbeacons: [{at: [8, 4], height: 2.05}]", "The ball passes 1.2 m under");
    assert_verdict(LANE "cup: {at: [19, 4]}\nblobs: [{kind: grazer, at: [8, 6], guard: true}]",
                   "The ball misses a guard by 1.6 m");
    assert_verdict(LANE "cup: {at: [10, 5]}", "The ball misses the cup by 65 cm");
    assert_verdict(LANE "cup: {at: [3, 4]}", "The ball skips the cup at 4.9 m/s");
}

TEST(a_goal_behind_a_wall_points_to_the_pipe_or_the_switch_that_leads_there) {
    assert_verdict(LANE "cup: {at: [8, 7]}\nwalls: [{from: [0, 6], to: [20, 6]}]\npipes: [{from: [14, 2], to: [1, 7]}]",
                   "The ball misses the pipe by 1.5 m");
    assert_verdict(LANE "cup: {at: [8, 7]}\npipes: [{from: [4, 2], to: [19, 1]}]", "The ball misses the cup");
    assert_verdict(LANE "cup: {at: [19, 4]}\nwalls: [{from: [14, 0], to: [14, 8], door: a}]\n"
                        "switches: [{at: [4, 5], door: a}]",
                   "The ball misses the switch by 50 cm");
    assert_verdict(LANE "cup: {at: [19, 4]}\nwalls: [{from: [14, 0], to: [14, 8], door: a}]\n"
                        "switches: [{at: [4, 4], door: a, seconds: 1}]",
                   "The ball reaches the door 1.1 s after it shuts.");
}

TEST(a_blast_that_nearly_reaches_a_guard_is_named_and_so_is_lava) {
    assert_verdict(LANE
                   "cup: {at: [19, 4]}\nblobs: [{kind: bomber, at: [5, 4]}, {kind: grazer, at: [5, 7], guard: true}]",
                   "A blast falls 50 cm short of a guard.");
    assert_verdict("tiles: XXXX\nheights: [[0, 0, -2, -2, -2], [0, 0, -2, -2, -2]]\nwater: -1\nworld: ember\n"
                   "tee: {at: [1, 2], velocity: [3, 0]}\ncup: {at: [15, 2]}",
                   "The ball is lost in the lava.");
}

TEST(one_switch_of_a_door_is_enough) {
    assert_verdict(LANE "cup: {at: [19, 4]}\nwalls: [{from: [14, 0], to: [14, 8], door: a}]\n"
                        "switches: [{at: [4, 5], door: a}, {at: [4, 6], door: a}]",
                   "The ball misses the switch by 50 cm");
    assert_verdict(LANE "cup: {at: [19, 4]}\nwalls: [{from: [14, 0], to: [14, 8], door: a}]\n"
                        "switches: [{at: [4, 4], door: a, seconds: 1}, {at: [4, 5], door: a, seconds: 1}]",
                   "The ball reaches the door 1.1 s after it shuts.");
}

TEST(a_ball_that_is_lost_on_its_way_has_missed_nothing) {
    assert_verdict(LANE "cup: {at: [19, 4]}\nbeacons: [{at: [9, 4]}]\nblobs: [{kind: grazer, at: [7, 4], size: 2}]",
                   "The ball is eaten");
    assert_verdict("tiles: XX.X\ntee: {at: [1, 2], velocity: [3, 0]}\ncup: {at: [15, 2]}",
                   "The ball falls off the island. It comes within");
    assert_verdict(LANE "cup: {at: [19, 4]}\ntime_limit: 1", "The ball runs out of time: this hole allows 1 s.");
}

TEST(every_ball_is_followed_to_its_own_end_and_a_fall_is_marked_at_the_edge) {
    Setup *setup = setup_of(TWO_LANES "cup: {at: [12, 6]}\nbeacons: [{at: [10, 6]}, {at: [4, 6]}]");
    Preview preview = preview_make(setup->playfield);
    finish(&preview, &setup->attempt->ground, 0);
    const Trail *trail = preview.shown;
    assert_int_equal(trail->outcome, OUTCOME_FELL);
    assert_int_equal(preview.fault.ball, 0);
    assert_between(preview.fault.at.x, 0, 0.11);
    assert_int_equal(trail->paths[1].outcome, OUTCOME_HOLED);
    int order[3] = {0};
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++)
        if (mark->goal > 0)
            order[mark->goal - 1] = round_to_int(mark->event.at.x);
    assert_memory_equal(order, ((int[]){3, 9, 12}), sizeof order);
    preview_free(&preview);
    setup_free(setup);
}

static void edit_at_random(Attempt *attempt, Random *random) {
    const Level *level = attempt->playfield->level;
    for (int i = 0; i < 6; i++) {
        int handle = random_int(random, 0, lattice_count(&level->lattice) - 1);
        if (handle_exists(&level->lattice, handle))
            ground_set_offset(&attempt->ground, handle, random_int(random, -40, 40) * OFFSET_PER_CENTIMETRE);
    }
    attempt_restart(attempt);
}

TEST(the_preview_and_the_slider_agree_with_the_roll_among_all_things) {
    Level level;
    Error error;
    assert_true(level_load(SOURCE_DIR "/tests/samples/2/everything.yaml", &level, NULL, &error));
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    Forecast forecast = forecast_make(playfield, &attempt->ground);
    Random random = random_stream(13, 0);
    for (int revision = 0; revision < 20; revision++) {
        edit_at_random(attempt, &random);
        while (!forecast_update(&forecast, &attempt->ground, revision, true, 0.01))
            continue;
        attempt_finish(attempt);
        assert_int_equal(forecast.preview.shown->outcome, attempt->state.outcome);
        assert_near(forecast.preview.shown->result.time, attempt_result(attempt).time, 0);
        int length = attempt->state.tick;
        for (int seek = 0; seek < 4; seek++) {
            int tick = random_int(&random, 0, length - 1);
            forecast.tick = tick;
            while (forecast.timeline.attempt->state.tick != tick || forecast.spring.count > 0)
                forecast_update(&forecast, &attempt->ground, revision, true, 0.2);
            attempt_restart(attempt);
            while (attempt->state.tick < tick)
                attempt_tick(attempt);
            assert_int_equal(attempt_checksum(forecast.timeline.attempt), attempt_checksum(attempt));
            assert_memory_equal(forecast.timeline.attempt->ground.lifts, attempt->ground.lifts,
                                lattice_count(&level.lattice) * sizeof(int32_t));
        }
    }
    forecast_free(&forecast);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    level_free(&level);
}

TEST(a_long_busy_roll_follows_a_drag_in_the_same_frame) {
    Level level;
    Error error;
    assert_true(level_load(SOURCE_DIR "/tests/levels/busy-preview.yaml", &level, NULL, &error));
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Preview preview = preview_make(playfield);
    assert_int_equal(finish(&preview, &preview.attempt->ground, 0), 1);
    assert_int_equal(preview.shown->ticks, ticks_in(15));
    preview_free(&preview);
    playfield_destroy(playfield);
    level_free(&level);
}

TEST(a_costly_roll_is_spread_over_frames_by_its_work) {
    Text text = {0};
    text_print(&text, "%s", "tiles: [3, 3]\nrails: true\ntime_limit: 600\ntee: {at: [2, 2], velocity: [1, 0]}\n");
    text_print(&text, "%s", "cup: {at: [6, 11]}\npads: [&p {kind: boost, at: [6, 2], radius: 7}");
    for (int i = 1; i < MAX_LIST; i++)
        text_print(&text, "%s", ", *p");
    text_print(&text, "%s", "]\n");
    Setup *setup = setup_of(text_string(&text));
    Preview preview = preview_make(setup->playfield);
    for (int frame = 0; frame < 8; frame++) {
        int64_t before = preview.attempt->work;
        assert_false(preview_advance(&preview, &setup->attempt->ground, 0));
        assert_between((double)(preview.attempt->work - before), 0.9 * PREVIEW_WORK, 1.1 * PREVIEW_WORK);
    }
    assert_true(preview.shown->ticks > 0);
    preview_free(&preview);
    setup_free(setup);
    text_free(&text);
}

TEST(a_crawl_takes_less_watching_than_its_time) {
    Setup *setup = setup_of("tiles: [5, 2]\ntee: {at: [1, 4], velocity: [2, 0]}\ncup: {at: [19, 1]}");
    assert_near(crawl_speed_up(setup->attempt), 1, 0);
    Preview preview = preview_make(setup->playfield);
    finish(&preview, &setup->attempt->ground, 0);
    const Trail *trail = preview.shown;
    assert_near(trail_seconds_at(trail, ticks_in(2)), 2, 1e-9);
    assert_near(trail_seconds_at(trail, trail->ticks) - trail_seconds_at(trail, trail->ticks - ticks_in(1)),
                1 / CRAWL_SPEED_UP, 1e-9);
    for (int tick = 0; tick <= trail->ticks; tick += 37)
        assert_near(trail_tick_at(trail, trail_seconds_at(trail, tick)), tick, 1e-6);
    preview_free(&preview);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_goal_that_the_ball_goes_past_is_the_fault),
        cmocka_unit_test(a_goal_behind_a_wall_points_to_the_pipe_or_the_switch_that_leads_there),
        cmocka_unit_test(a_blast_that_nearly_reaches_a_guard_is_named_and_so_is_lava),
        cmocka_unit_test(one_switch_of_a_door_is_enough),
        cmocka_unit_test(a_ball_that_is_lost_on_its_way_has_missed_nothing),
        cmocka_unit_test(every_ball_is_followed_to_its_own_end_and_a_fall_is_marked_at_the_edge),
        cmocka_unit_test(the_preview_and_the_slider_agree_with_the_roll_among_all_things),
        cmocka_unit_test(a_long_busy_roll_follows_a_drag_in_the_same_frame),
        cmocka_unit_test(a_costly_roll_is_spread_over_frames_by_its_work),
        cmocka_unit_test(a_crawl_takes_less_watching_than_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
