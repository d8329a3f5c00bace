// Squeezes, narrow places, tees in walls and very steep ground.
#include "base/random.h"
#include "base/text.h"
#include "ground/surface.h"
#include "support/check.h"
#include "support/scene.h"

static Setup *setup_from(Text *text) {
    Setup *setup = setup_of(text_string(text));
    text_free(text);
    return setup;
}

TEST(a_squeeze_gives_no_more_speed_than_the_squeezer_has) {
    Setup *setup =
        setup_of("tiles: X\nheights: [[3, 0], [3, 0]]\nrails: true\ntee: {at: [3.7, 1.4]}\ncup: {at: [0, 4]}\n"
                 "blobs: [{kind: jelly, at: [2.6, 1.4]}]");
    setup->playfield->rules.rest_ends = false;
    for (double fastest = 0; setup->state->tick < 1200; setup_tick(setup)) {
        fastest = greater(fastest, vec3_length(setup->state->blobs[0].velocity));
        assert_between(setup_speed(setup), 0, greater(fastest, 1.5) + 0.1);
    }
    assert_true(setup->seen[EVENT_JELLY] > 0);
    setup_free(setup);
}

TEST(no_gap_narrower_than_the_ball_is_passed_and_a_wider_one_is) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 300; i++) {
        bool fits = i % 10 == 0;
        double half = fits ? 0.2101 : random_real(&random, 0.1, 0.2099);
        double aside = fits ? 0 : random_real(&random, -0.03, 0.03);
        Text text = {0};
        text_print(&text,
                   "tiles: [3, 2]\ntime_limit: 0.6\ncup: {at: [1, 1]}\ntee: {at: [5, %f], velocity: [%f, 0]}\n"
                   "walls: [{from: [6, 0], to: [6, %f]}, {from: [6, %f], to: [6, 8]}]",
                   4 + aside, random_real(&random, 3, 40), 4 - half, 4 + half);
        Setup *setup = setup_from(&text);
        attempt_finish(setup->attempt);
        assert_int_equal(setup->state->balls[0].at.x > 6, fits);
        setup_free(setup);
    }
}

TEST(a_fast_ball_comes_back_out_of_a_narrow_v) {
    Random random = random_stream(2, 0);
    for (int i = 0; i < 200; i++) {
        double spread = random_real(&random, 0.25, 1.5);
        Text text = {0};
        text_print(&text,
                   "tiles: [4, 2]\ntime_limit: 1\ncup: {at: [1, 1]}\ntee: {at: [1, 4], velocity: [%f, 0.1]}\n"
                   "walls: [{path: [[0.5, %f], [9, 4], [0.5, %f]]}]",
                   random_real(&random, 10, 40), 4 - spread, 4 + spread);
        Setup *setup = setup_from(&text);
        for (const Ball *ball = setup->state->balls; ball->at.x > 0.9 && ball->phase == BALL_ROLLING; setup_tick(setup))
            assert_between(fabs(ball->at.z - 4), 0, spread * (9 - ball->at.x) / 8.5 - 0.1);
        setup_free(setup);
    }
}

TEST(a_tee_in_a_wall_puts_the_ball_beside_it) {
    Setup *setup = setup_of("tiles: [2, 2]\ntee: {at: [0, 1], velocity: [0, 1.5]}\ncup: {at: [1, 7]}\nrails: true");
    assert_near(setup->state->balls[0].at.x, BALL_RADIUS + WALL_HALF_WIDTH, 1e-9);
    setup_free(setup);
}

TEST(the_ball_is_never_under_very_steep_ground) {
    Random random = random_stream(3, 0);
    for (int i = 0; i < 150; i++) {
        Text text = {0};
        text_print(&text, "tiles: [2, 2]\ntile_size: 1\nrails: true\ntime_limit: 8\ncup: {at: [0, 0]}\n"
                          "tee: {at: [1.1, 1.6], velocity: [-4.9, 1]}\nheights: |");
        for (int point = 0; point < 81; point++)
            text_print(&text, "%s%.1f", point % 9 == 0 ? "\n  " : " ", random_real(&random, -4, 4));
        Setup *setup = setup_from(&text);
        const Lattice *lattice = &setup->attempt->ground.lattice;
        for (const Ball *ball = setup->state->balls; ball->phase == BALL_ROLLING;) {
            setup_tick(setup);
            if (lattice_covers(lattice, vec3_on_map(ball->at)))
                assert_between(ball->at.y - surface_height(lattice, vec3_on_map(ball->at)), 0, INFINITY);
        }
        setup_free(setup);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_squeeze_gives_no_more_speed_than_the_squeezer_has),
        cmocka_unit_test(no_gap_narrower_than_the_ball_is_passed_and_a_wider_one_is),
        cmocka_unit_test(a_fast_ball_comes_back_out_of_a_narrow_v),
        cmocka_unit_test(a_tee_in_a_wall_puts_the_ball_beside_it),
        cmocka_unit_test(the_ball_is_never_under_very_steep_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
