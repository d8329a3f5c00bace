// Hints as the puzzle screen gives them, stage by stage.
#include "screens/puzzle/hints.h"
#include "sim/roll.h"
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

#define SLOPE                                                                                                          \
    "tiles: XXX\nheights: [[0.4, 0.26, 0.12, 0], [0.4, 0.26, 0.12, 0]]\nrange: [0, 0]\n"                               \
    "tee: {at: [1, 2], velocity: [2, 0]}\ncup: {at: [10.8, 2.9]}\n"

static const Point KNOB = {6, 1};

static Setup *hole_with(double most, double solution, const char *more) {
    char text[512];
    snprintf(text, sizeof text,
             SLOPE "handles: [{point: [6, 1], range: [0, %.2f]}]\nsolution: [{point: [6, 1], by: %.2f}]\n%s", most,
             solution, more);
    return setup_of(text);
}

static HintStage settle(Hints *hints, const Setup *setup, bool asks) {
    Result roll = roll_offsets(setup->playfield, setup->attempt->ground.offsets);
    HintSubject subject = {setup->attempt, &roll};
    if (asks)
        hints_ask(hints, subject);
    do
        hints_update(hints, subject);
    while (hints->stage == HINT_THINKING);
    return hints->stage;
}

static double least_win(void) {
    Setup *setup = hole_with(0.6, 0.6, "");
    int centimetres = 0;
    for (; !roll_offsets(setup->playfield, setup->attempt->ground.offsets).won; centimetres++)
        setup_move(setup, KNOB, 0.01);
    setup_free(setup);
    return centimetres / 100.0;
}

// With a range that ends where winning begins, a centimetre short of the goal loses.
TEST(a_hint_says_to_roll_only_when_the_edit_wins) {
    double least = least_win();
    Setup *setup = hole_with(least, least, "");
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    setup_move(setup, KNOB, least - 0.01);
    assert_int_equal(settle(&hints, setup, false), HINT_AMOUNT);
    setup_move(setup, KNOB, 0.01);
    assert_int_equal(settle(&hints, setup, false), HINT_ROLL);
    setup_move(setup, KNOB, -0.2);
    assert_int_equal(settle(&hints, setup, false), HINT_NONE);
    hints_free(&hints);
    setup_free(setup);
}

TEST(the_tip_comes_first_then_a_direction_then_a_height) {
    Setup *setup = hole_with(0.6, 0.6, "tip: Bank it.");
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_TIP);
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    assert_true(hints_rise(&hints, &setup->attempt->ground) > 0);
    assert_int_equal(settle(&hints, setup, true), HINT_AMOUNT);
    setup_move(setup, hints.hint.point, hints.hint.centimetres / 100.0);
    assert_int_equal(settle(&hints, setup, false), HINT_ROLL);
    hints_free(&hints);
    setup_free(setup);
}

TEST(ground_that_wins_is_told_to_roll_and_then_how_to_make_par) {
    double least = least_win();
    char par[64];
    snprintf(par, sizeof par, "tip: Bank it.\npar: %.1f", 10 * least);
    Setup *setup = hole_with(0.6, least, par);
    setup_move(setup, KNOB, 0.6);
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_ROLL);
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    assert_int_equal(hints_rise(&hints, &setup->attempt->ground), round_to_int(100 * least) - 60);
    hints_free(&hints);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_says_to_roll_only_when_the_edit_wins),
        cmocka_unit_test(the_tip_comes_first_then_a_direction_then_a_height),
        cmocka_unit_test(ground_that_wins_is_told_to_roll_and_then_how_to_make_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
