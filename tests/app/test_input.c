#include "platform/input.h"
#include "support/check.h"

static Bindings bindings;
static Input input;

static void frame(void) {
    input_poll(&input, NULL, 1.0 / 60);
}

static int open_input(void **state) {
    (void)state;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    bindings_reset(&bindings);
    input_open(&input, &bindings);
    input_find_gamepads();
    input.groups = GROUPS_PUZZLE;
    frame();
    return 0;
}

static int close_input(void **state) {
    (void)state;
    input_close(&input);
    SDL_Quit();
    return 0;
}

static void press_key(SDL_Scancode place) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .state = SDL_PRESSED,
                                       .keysym = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)}}});
    frame();
}

TEST(no_two_actions_of_a_screen_share_a_binding_even_after_rebinding) {
    assert_int_equal(bindings_assign(&bindings, ACTION_HINT, SLOT_FIRST, bindings.slots[ACTION_RELEASE][SLOT_FIRST]),
                     ACTION_RELEASE);
    for (Action a = 1; a < ACTION_COUNT; a++) {
        for (Action b = 1; b < a; b++) {
            for (int pair = 0; pair < SLOT_COUNT * SLOT_COUNT && actions_meet(a, b); pair++) {
                Binding one = bindings.slots[a][pair / SLOT_COUNT], other = bindings.slots[b][pair % SLOT_COUNT];
                assert_false(one.kind != BIND_NONE && one.kind == other.kind && one.code == other.code);
            }
        }
    }
}

TEST(losing_the_focus_lets_go_of_keys) {
    press_key(SDL_SCANCODE_W);
    assert_true(input_held(&input, ACTION_PAN_FORWARD));
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    frame();
    assert_false(input_held(&input, ACTION_PAN_FORWARD));
}

TEST(typing_fires_no_shortcut) {
    input.typing = true;
    press_key(SDL_SCANCODE_SPACE);
    assert_false(input_pressed(&input, ACTION_RELEASE));
}

TEST(the_wheel_counts_fractions_and_side_buttons_are_no_wheel) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1, .preciseY = 0.25F}});
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X1, .state = SDL_PRESSED}});
    frame();
    assert_near(input.wheel, 0.25, 0);
}

TEST(a_gamepad_works_each_time_it_is_plugged_in_and_does_not_drift) {
    for (int time = 0; time < 2; time++) {
        int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick *pad = SDL_JoystickOpen(index);
        frame();
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 3000);
        frame();
        assert_near(input_axis(&input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT), 0, 0);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32000);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        frame();
        frame();
        assert_true(input_held(&input, ACTION_RELEASE) && input_held(&input, ACTION_TURN_RIGHT));
        assert_int_equal(input.device, DEVICE_GAMEPAD);
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(index);
        frame();
        frame();
        assert_false(input_held(&input, ACTION_RELEASE));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_two_actions_of_a_screen_share_a_binding_even_after_rebinding, open_input,
                                        close_input),
        cmocka_unit_test_setup_teardown(losing_the_focus_lets_go_of_keys, open_input, close_input),
        cmocka_unit_test_setup_teardown(typing_fires_no_shortcut, open_input, close_input),
        cmocka_unit_test_setup_teardown(the_wheel_counts_fractions_and_side_buttons_are_no_wheel, open_input,
                                        close_input),
        cmocka_unit_test_setup_teardown(a_gamepad_works_each_time_it_is_plugged_in_and_does_not_drift, open_input,
                                        close_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
