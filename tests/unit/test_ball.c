#include "base/random.h"
#include "ground/surface.h"
#include "support/check.h"
#include "support/scene.h"

#define LANE "tiles: [8, 1]\n"
#define FAR_CUP "cup: {at: [31, 3.6]}\n"
#define AT_3 "tee: {at: [1, 2], velocity: [3, 0]}\n"
#define FRICTIONLESS "physics: {rolling_resistance: 0}\n"

TEST(a_slope_accelerates_it_by_five_sevenths_of_gravity) {
    Setup *setup =
        setup_of("tiles: X\ntile_size: 40\nheights: [[8, 0], [8, 0]]\ntee: {at: [1, 2]}\n" FAR_CUP FRICTIONLESS);
    setup_roll(setup, 2);
    assert_near(setup_speed(setup), 2 * 5.0 / 7 * 9.81 * sin(atan(0.2)), 0.01);
    setup_free(setup);
}

TEST(resistance_stops_it_where_the_sum_says_without_a_hop_at_seams) {
    Setup *setup = setup_of(LANE AT_3 FAR_CUP);
    while (setup->state->outcome == OUTCOME_NONE) {
        setup_tick(setup);
        assert_near(setup->state->balls[0].at.y, BALL_RADIUS, 1e-12);
    }
    assert_int_equal(setup->state->outcome, OUTCOME_STOPPED);
    assert_near(setup->state->balls[0].at.x, 1 + 9 / (2 * 0.03 * 9.81), 0.05);
    setup_free(setup);
}

TEST(each_end_has_its_outcome_and_only_a_win_scores) {
    static const struct {
        const char *level;
        Outcome outcome;
    } CASES[] = {
        {LANE AT_3 "cup: {at: [5, 2]}", OUTCOME_HOLED},
        {"tiles: XX\ntee: {at: [1, 2], velocity: [6.2, 0]}\ncup: {at: [2, 2]}", OUTCOME_FELL},
        {"tiles: XX\n" AT_3 "cup: {at: [2, 2.33]}", OUTCOME_FELL},
        {"tiles: X\n" AT_3 "cup: {at: [1, 1]}\nwater: -1", OUTCOME_DROWNED},
        {LANE AT_3 FAR_CUP "time_limit: 1", OUTCOME_TIMEOUT},
        {LANE AT_3 FAR_CUP "blobs: [{kind: grazer, at: [6, 2]}]", OUTCOME_EATEN},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup *setup = setup_of(CASES[i].level);
        assert_int_equal(setup_until(setup, EVENT_END).outcome, CASES[i].outcome);
        assert_int_equal(attempt_result(setup->attempt).score, i == 0 ? 5000 : 0);
        setup_free(setup);
    }
}

TEST(coins_repay_an_overdraft_and_stars_follow_par) {
    static const struct {
        double metres;
        int stars, score;
    } CASES[] = {{0.4, 3, 300}, {0.41, 2, 290}, {0.6, 2, 100}, {0.61, 1, 90}, {0.7, 1, 0}, {0.71, 0, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup *setup = setup_of(LANE AT_3 "cup: {at: [5, 2]}\nbudget: 2\npar: 4\ncoins: [[3, 2], [3, 3]]");
        setup_move(setup, (Point){30, 2}, CASES[i].metres);
        setup_roll(setup, 9);
        Result result = attempt_result(setup->attempt);
        assert_int_equal(result.outcome, CASES[i].stars ? OUTCOME_HOLED : OUTCOME_OVERDRAWN);
        assert_int_equal(result.stars, CASES[i].stars);
        assert_int_equal(result.score, CASES[i].score);
        assert_int_equal(result.coins, 1);
        setup_free(setup);
    }
}

TEST(a_wall_turns_it_back_even_at_top_speed) {
    Setup *setup = setup_of(
        LANE "tee: {at: [1, 2], velocity: [40, 0]}\nwalls: [{from: [5, 0], to: [5, 4]}]\n" FAR_CUP FRICTIONLESS);
    setup_until(setup, EVENT_WALL);
    assert_near(setup->state->balls[0].velocity.x, -0.7 * 40, 0.5);
    assert_true(setup->state->balls[0].at.x < 5);
    setup_free(setup);
}

static double speed_after(const char *level) {
    Setup *setup = setup_of(level);
    setup_roll(setup, 1.5);
    double speed = setup->state->balls[0].velocity.x;
    setup_free(setup);
    return speed;
}

TEST(pads_boost_brake_and_clear_a_wall) {
    assert_between(speed_after(LANE AT_3 FAR_CUP FRICTIONLESS "pads: [{kind: boost, at: [2, 2]}]"), 3.9, 6);
    assert_between(speed_after(LANE AT_3 FAR_CUP FRICTIONLESS "pads: [{kind: brake, at: [2, 2]}]"), 1, 2.1);
    assert_between(speed_after(LANE AT_3 FAR_CUP FRICTIONLESS
                               "pads: [{kind: jump, at: [2, 2]}]\nwalls: [{from: [2.8, 0], to: [2.8, 4]}]"),
                   2.5, 3.1);
}

static double energy(const Ball *ball) {
    return 9.81 * ball->at.y + 0.5 * vec3_dot(ball->velocity, ball->velocity) +
           0.2 * square(BALL_RADIUS) * vec3_dot(ball->spin, ball->spin);
}

TEST(on_any_ground_it_stays_above_the_surface_and_gains_no_energy) {
    Random random = random_stream(3, 0);
    int landings = 0;
    for (int trial = 0; trial < 30; trial++) {
        Setup *setup = setup_of(
            "tiles: [4, 4]\ntee: {at: [3, 3], velocity: [6, 4]}\ncup: {at: [15, 1]}\nrails: true\ntime_limit: 5");
        for (int move = 0; move < 40; move++)
            setup_move(setup, lattice_point(&setup->level.lattice, random_int(&random, 0, 17 * 17 - 1)),
                       move % 2 ? 0.7 : -0.7);
        const Ball *ball = &setup->state->balls[0];
        const Lattice *ground = &setup->attempt->ground.lattice;
        double start = energy(ball);
        while (setup->state->outcome == OUTCOME_NONE && lattice_covers(ground, vec3_on_map(ball->at))) {
            assert_true(ball->at.y > surface_height(ground, vec3_on_map(ball->at)) + 0.9 * BALL_RADIUS);
            assert_between(energy(ball), -INFINITY, start + 0.05);
            setup_tick(setup);
        }
        landings += setup->seen[EVENT_LAND];
        setup_free(setup);
    }
    assert_true(landings > 10);
}

TEST(rising_ground_carries_a_resting_ball) {
    Setup *setup = setup_of("tiles: XX\ntee: {at: [4, 2]}\ncup: {at: [1, 1]}");
    setup->playfield->rules.rest_ends = false;
    for (int tick = 1; tick <= 240; tick++) {
        ground_set_offset(&setup->attempt->ground, lattice_index(&setup->level.lattice, (Point){4, 2}), 50 * tick);
        setup->state->ground_moved = true;
        setup_tick(setup);
        assert_near(setup->state->balls[0].at.y,
                    surface_height(&setup->attempt->ground.lattice, (Vec2){4, 2}) + BALL_RADIUS, 0.03);
    }
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slope_accelerates_it_by_five_sevenths_of_gravity),
        cmocka_unit_test(resistance_stops_it_where_the_sum_says_without_a_hop_at_seams),
        cmocka_unit_test(each_end_has_its_outcome_and_only_a_win_scores),
        cmocka_unit_test(coins_repay_an_overdraft_and_stars_follow_par),
        cmocka_unit_test(a_wall_turns_it_back_even_at_top_speed),
        cmocka_unit_test(pads_boost_brake_and_clear_a_wall),
        cmocka_unit_test(on_any_ground_it_stays_above_the_surface_and_gains_no_energy),
        cmocka_unit_test(rising_ground_carries_a_resting_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
