// The scene's resolution, on made-up machines whose frames cost a fixed time and a time for their pixels.
#include "game/resolution.h"
#include "support/check.h"

typedef struct Machine {
    double fixed, pixels; // seconds; the second is for the whole window
    double cap;           // frames a second
} Machine;

// Returns the share of the time that was spent at `share`.
static double play(Resolution *resolution, Machine machine, double seconds, double share) {
    double at_share = 0;
    double time = 0;
    while (time < seconds) {
        double now = resolution_share(resolution);
        double frame = greater(machine.fixed + machine.pixels * now * now, 1 / machine.cap);
        resolution_note_frame(resolution, frame, 1 / machine.cap);
        at_share += now == share ? frame : 0;
        time += frame;
    }
    return at_share / time;
}

TEST(a_fast_machine_or_a_low_cap_keeps_every_pixel) {
    assert_true(play(&(Resolution){0}, (Machine){0.002, 0.01, 60}, 300, 1) == 1);
    assert_true(play(&(Resolution){0}, (Machine){0.002, 0.01, 30}, 300, 1) == 1);
}

TEST(slow_pixels_give_way_no_further_than_needed_and_seldom_change_again) {
    assert_true(play(&(Resolution){0}, (Machine){0.004, 0.05, 60}, 600, 0.6) > 0.97);
}

TEST(pixels_stay_when_fewer_would_not_help) {
    assert_true(play(&(Resolution){0}, (Machine){0.05, 0.002, 60}, 600, 1) > 0.97);
}

TEST(pixels_come_back_when_the_scene_gets_lighter) {
    Resolution resolution = {0};
    play(&resolution, (Machine){0.004, 0.2, 60}, 20, 1);
    assert_true(resolution_share(&resolution) == 0.5);
    play(&resolution, (Machine){0.002, 0.01, 60}, 20, 1);
    assert_true(resolution_share(&resolution) == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_or_a_low_cap_keeps_every_pixel),
        cmocka_unit_test(slow_pixels_give_way_no_further_than_needed_and_seldom_change_again),
        cmocka_unit_test(pixels_stay_when_fewer_would_not_help),
        cmocka_unit_test(pixels_come_back_when_the_scene_gets_lighter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
