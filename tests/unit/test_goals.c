// Beacons, guards, bosses and several balls.
#include "support/check.h"
#include "support/scene.h"

#define LAWN "tiles: [4, 2]\nphysics: {rolling_resistance: 0}\n"
#define PUTT(speed) LAWN "tee: {at: [1, 4], velocity: [" #speed ", 0]}\ncup: {at: [13, 4]}\n"
#define TWO_LANES LAWN "tees: [{at: [1, 2], velocity: [2, 0]}, {at: [1, 6], velocity: [2, 0], delay: 1}]\n"

static Outcome outcome_of(const char *text) {
    Setup *setup = setup_of(text);
    attempt_finish(setup->attempt);
    Outcome outcome = setup->state->outcome;
    setup_free(setup);
    return outcome;
}

TEST(the_cup_is_plain_ground_until_every_beacon_is_lit) {
    Setup *setup = setup_of(PUTT(2) "beacons: [{at: [8, 4.6]}, {at: [4, 5.4], radius: 1.5}]");
    assert_int_equal(setup_until(setup, EVENT_BEACON).index, 1);
    assert_false(attempt_cups_are_open(setup->attempt));
    setup_until(setup, EVENT_CUPS_OPEN);
    setup_roll(setup, 10);
    assert_true(attempt_result(setup->attempt).won);
    assert_int_equal(attempt_result(setup->attempt).beacons, 2);
    setup_free(setup);
    assert_int_equal(outcome_of(PUTT(2) "beacons: [{at: [8, 4.8]}]"), OUTCOME_FELL);
    assert_int_equal(outcome_of(PUTT(2) "beacons: [{at: [8, 4], height: 1}]"), OUTCOME_FELL);
    assert_int_equal(outcome_of(PUTT(2) "beacons: [{at: [8, 4], height: 0.8}]"), OUTCOME_HOLED);
}

TEST(a_guard_passes_its_crown_to_its_halves_and_to_a_hunter_that_takes_it_in) {
    Setup *setup = setup_of(PUTT(4) "blobs: [{kind: splitter, at: [4, 4], guard: true}]");
    setup_until(setup, EVENT_SPLIT);
    assert_int_equal(setup->state->guards_left, 2);
    assert_int_equal(setup->seen[EVENT_CUPS_OPEN], 0);
    setup_free(setup);
    setup =
        setup_of(PUTT(1) "blobs: [{kind: hunter, at: [14, 7], guard: true}, {kind: hunter, at: [14.5, 7], size: 2}]");
    assert_true(setup->state->blobs[setup_until(setup, EVENT_MERGE).index].is_guard);
    assert_int_equal(setup->state->guards_left, 1);
    setup_free(setup);
}

TEST(a_boss_bounces_the_ball_and_shrinks_until_its_last_hit) {
    Setup *setup = setup_of(PUTT(12) "rails: true\nblobs: [{kind: grazer, at: [8, 4], hits: 2, guard: true}]");
    setup_until(setup, EVENT_BLOW);
    assert_true(setup->state->balls[0].velocity.x < 0);
    assert_near(setup->state->blobs[0].size, 0.85, 1e-9);
    assert_int_equal(setup->state->popped, 0);
    attempt_place_ball(setup->attempt, 0, (Vec2){1, 4}, (Vec2){4, 0});
    setup_until(setup, EVENT_POP);
    assert_true(attempt_cups_are_open(setup->attempt));
    setup_free(setup);
}

TEST(a_blast_is_a_blow_and_a_boss_never_merges) {
    Setup *setup =
        setup_of(PUTT(2) "blobs: [{kind: bomber, at: [8, 4]}, {kind: hunter, at: [9, 6], hits: 3, speed: 0},\n"
                         "  {kind: hunter, at: [9, 6.7], speed: 0}]");
    assert_int_equal(setup_until(setup, EVENT_BLOW).cause, POP_BLASTED);
    assert_int_equal(setup->state->blobs[1].hits, 2);
    assert_int_equal(setup->seen[EVENT_MERGE], 0);
    setup_free(setup);
}

TEST(every_ball_must_drop_into_a_cup_that_takes_it) {
    assert_int_equal(outcome_of(TWO_LANES "cups: [{at: [13, 2], ball: 1}, {at: [13, 6]}]"), OUTCOME_HOLED);
    assert_int_equal(outcome_of(TWO_LANES "cups: [{at: [13, 2], ball: 2}, {at: [13, 6]}]"), OUTCOME_FELL);
    Setup *setup = setup_of(TWO_LANES "cup: {at: [13, 2]}");
    assert_int_equal(setup->state->balls[1].phase, BALL_WAITING);
    assert_int_equal(setup_until(setup, EVENT_START).ball, 1);
    assert_int_equal(setup->state->tick, TICKS_PER_SECOND);
    assert_int_equal(setup_until(setup, EVENT_BALL_END).outcome, OUTCOME_HOLED);
    assert_int_equal(setup_until(setup, EVENT_END).ball, 1);
    assert_int_equal(setup->state->outcome, OUTCOME_FELL);
    setup_free(setup);
}

TEST(a_resting_ball_waits_to_be_knocked_home) {
    Setup *setup = setup_of(LAWN "tees: [{at: [8, 4]}, {at: [1, 4], velocity: [3, 0], delay: 1}]\ncup: {at: [13, 4]}");
    setup_until(setup, EVENT_BALLS);
    assert_near(setup->state->balls[0].velocity.x, 3 * 0.95, 1e-9);
    assert_near(setup->state->balls[1].velocity.x, 3 * 0.05, 1e-9);
    assert_int_equal(setup_until(setup, EVENT_BALL_END).ball, 0);
    setup_free(setup);
    assert_int_equal(outcome_of(LAWN "tees: [{at: [8, 4]}, {at: [1, 4]}]\ncup: {at: [13, 4]}"), OUTCOME_STOPPED);
}

TEST(a_hunter_chases_the_nearest_ball) {
    Setup *setup = setup_of(LAWN "tees: [{at: [4, 4], velocity: [0, 0.1]}, {at: [11, 4], velocity: [0, 0.1]}]\n"
                                 "cup: {at: [1, 1]}\nblobs: [{kind: hunter, at: [8, 4]}]");
    assert_int_equal(setup_until(setup, EVENT_EAT).ball, 1);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cup_is_plain_ground_until_every_beacon_is_lit),
        cmocka_unit_test(a_guard_passes_its_crown_to_its_halves_and_to_a_hunter_that_takes_it_in),
        cmocka_unit_test(a_boss_bounces_the_ball_and_shrinks_until_its_last_hit),
        cmocka_unit_test(a_blast_is_a_blow_and_a_boss_never_merges),
        cmocka_unit_test(every_ball_must_drop_into_a_cup_that_takes_it),
        cmocka_unit_test(a_resting_ball_waits_to_be_knocked_home),
        cmocka_unit_test(a_hunter_chases_the_nearest_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
