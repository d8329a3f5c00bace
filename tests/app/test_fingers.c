// What fingers do to the input.
#include "base/random.h"
#include "input/input.h"
#include "support/check.h"

enum { WIDTH = 400, HEIGHT = 800 };

static Bindings bindings;
static Input input;
static SDL_Window *window;

static void frame(void) {
    input_poll(&input, window, 1.0 / 60);
}

static int open_input(void **state) {
    (void)state;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0);
    bindings_reset(&bindings);
    input_open(&input, &bindings);
    input.groups = GROUPS_PUZZLE;
    frame();
    return 0;
}

static int close_input(void **state) {
    (void)state;
    input_close(&input);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

static void send(Uint32 type, int finger, float x, float y) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x / WIDTH, .y = y / HEIGHT}});
}

static void put_down(int finger, float x, float y) {
    send(SDL_FINGERDOWN, finger, x, y);
    frame();
    frame();
}

TEST(a_tap_within_one_frame_is_a_move_then_a_press_then_a_release) {
    send(SDL_FINGERDOWN, 1, 100, 200);
    send(SDL_FINGERUP, 1, 100, 200);
    frame();
    assert_true(input.by_touch && !input.click.held);
    assert_near(input.pointer.y, 200, 0.01);
    frame();
    assert_true(input.click.pressed && input_pressed(&input, ACTION_GRAB));
    assert_near(input.motion.y, 0, 0);
    frame();
    assert_true(input.click.released);
}

TEST(a_second_finger_undoes_the_drag_and_two_zoom_and_orbit) {
    put_down(1, 150, 400);
    send(SDL_FINGERDOWN, 2, 250, 400);
    frame();
    assert_true(input.lost_pointer && !input.click.held && !input.click.released);
    send(SDL_FINGERMOTION, 1, 100, 430);
    send(SDL_FINGERMOTION, 2, 300, 430);
    frame();
    assert_near(input.fingers.zoom, log(2), 1e-4);
    assert_near(input.fingers.orbit.x, 0, 0.01);
    assert_near(input.fingers.orbit.y, 30, 0.01);
    assert_near(input.motion.y, 0, 0);
}

TEST(one_thumb_leans_while_the_other_raises_a_hill) {
    input.groups = GROUPS_ARCADE;
    put_down(1, 100, 700);
    send(SDL_FINGERMOTION, 1, 100 + (float)fingers_stick_reach(&input.fingers) / 2, 700);
    send(SDL_FINGERDOWN, 2, 350, 700);
    frame();
    assert_near(input_axis(&input, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT), 0.5, 1e-4);
    assert_true(input_pressed(&input, ACTION_HEAVE_AHEAD) && !input_held(&input, ACTION_LEAN_TO_POINTER));
    send(SDL_FINGERUP, 1, 0, 0);
    frame();
    assert_near(input_axis(&input, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT), 0, 0);
}

TEST(whatever_fingers_do_nothing_is_held_once_all_are_lifted) {
    enum { FINGERS = MAX_FINGERS + 2 };
    static const Uint32 TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    Random random = random_stream(17, 0);
    for (int round = 0; round < 200; round++) {
        for (int step = 0; step < 20; step++) {
            input.groups = random_chance(&random, 0.5) ? GROUPS_ARCADE : GROUPS_PUZZLE;
            Uint32 type = TYPES[random_int(&random, 0, COUNT_OF(TYPES) - 1)];
            int finger = random_int(&random, 0, FINGERS - 1);
            float x = (float)random_int(&random, 0, WIDTH);
            send(type, finger, x, (float)random_int(&random, 0, HEIGHT));
            frame();
            Spot stick = fingers_stick(&input.fingers);
            assert_true(hypot(stick.x, stick.y) <= 1 + 1e-9 && isfinite(input.fingers.zoom));
        }
        for (int finger = 0; finger < FINGERS; finger++)
            send(SDL_FINGERUP, finger, 0, 0);
        for (int i = 0; i < 40; i++)
            frame();
        assert_false(input.click.held);
        for (Action action = 0; action < ACTION_COUNT; action++)
            assert_false(input_held(&input, action));
    }
}

#define WITH_INPUT(test) cmocka_unit_test_setup_teardown(test, open_input, close_input)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INPUT(a_tap_within_one_frame_is_a_move_then_a_press_then_a_release),
        WITH_INPUT(a_second_finger_undoes_the_drag_and_two_zoom_and_orbit),
        WITH_INPUT(one_thumb_leans_while_the_other_raises_a_hill),
        WITH_INPUT(whatever_fingers_do_nothing_is_held_once_all_are_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
