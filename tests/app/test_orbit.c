#include "edit/tiles.h"
#include "support/check.h"
#include "view/attempt/orbit_camera.h"

// The share of the opening flight that is left after its first second.
static double flight_left(Input input) {
    Level level = tiles_new_level();
    Settings settings = settings_defaults();
    input.bindings = &settings.bindings;
    Orbit orbit = orbit_make(orbit_view_of(&level, 800, 600, 0.8));
    orbit_fly(&orbit, &level);
    orbit_steer(&orbit, &input, &settings, false, 0);
    for (int frame = 0; frame < 60; frame++)
        orbit_update(&orbit, 800, 600, 1.0 / 60);
    level_free(&level);
    return orbit.flight;
}

TEST(any_input_skips_the_opening_flight) {
    assert_between(flight_left((Input){0}), 0.1, 0.9);
    assert_near(flight_left((Input){.any_press = true}), 0, 0);
    assert_near(flight_left((Input){.wheel = 0.1}), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_input_skips_the_opening_flight)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
