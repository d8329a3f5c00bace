#include "game/ticker.h"
#include "support/check.h"
#include "support/scene.h"

#define HOLE                                                                                                           \
    "tiles: [6, 2]\ntee: {at: [1, 4], velocity: [4, 0.3]}\ncup: {at: [23, 1]}\nrails: true\nblobs: [{kind: hunter, "   \
    "at: [20, 7]}]\n"

static uint64_t checksum_at(double frames_a_second, double stall) {
    Setup *setup = setup_of(HOLE);
    Ticker ticker = {0};
    for (int frame = 0; setup->state->outcome == OUTCOME_NONE; frame++) {
        int due = ticker_advance(&ticker, 1 / frames_a_second + (frame == 3) * stall, 1);
        assert_in_range(due, 0, ticks_in(LONGEST_FRAME) + 1);
        while (due-- > 0)
            setup_tick(setup);
    }
    uint64_t checksum = attempt_checksum(setup->attempt);
    setup_free(setup);
    return checksum;
}

TEST(a_hole_has_one_checksum_at_any_frame_rate_and_after_a_stall) {
    uint64_t checksum = checksum_at(60, 0);
    assert_int_equal(checksum_at(6, 0), checksum);
    assert_int_equal(checksum_at(240, 0), checksum);
    assert_int_equal(checksum_at(60, 5), checksum);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_has_one_checksum_at_any_frame_rate_and_after_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
