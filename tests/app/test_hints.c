#include "screens/puzzle/hints.h"
#include "sim/roll.h"
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

// With a range that ends where winning begins, a centimetre short of the goal loses.
#define NARROW                                                                                                         \
    "tiles: XXX\nheights: [[0.4, 0.26, 0.12, 0], [0.4, 0.26, 0.12, 0]]\nrange: [0, 0]\n"                               \
    "tee: {at: [1, 2], velocity: [2, 0]}\ncup: {at: [10.8, 2.9]}\n"                                                    \
    "handles: [{point: [6, 1], range: [0, %.2f]}]\nsolution: [{point: [6, 1], by: %.2f}]\n"

static Setup *hole_with_range(double most) {
    char text[512];
    snprintf(text, sizeof text, NARROW, most, most);
    return setup_of(text);
}

TEST(a_hint_says_to_roll_only_when_the_edit_wins) {
    Setup *setup = hole_with_range(0.6);
    double least = 0;
    for (; !roll_offsets(setup->playfield, setup->attempt->ground.offsets).won; least += 0.01)
        setup_move(setup, (Point){6, 1}, 0.01);
    setup_free(setup);

    setup = hole_with_range(least);
    Hints hints = {0};
    hints_ask(&hints, setup->attempt);
    while (!hints_update(&hints, setup->attempt))
        continue;
    assert_int_equal(hints.detail, HINT_POINT);
    setup_move(setup, (Point){6, 1}, least - 0.01);
    hints_move_on(&hints, setup->attempt);
    assert_int_equal(hints.detail, HINT_AMOUNT);
    setup_move(setup, (Point){6, 1}, 0.01);
    hints_move_on(&hints, setup->attempt);
    assert_int_equal(hints.detail, HINT_ROLL);
    hints_free(&hints);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_hint_says_to_roll_only_when_the_edit_wins)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
