#include "input/seats.h"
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

static SDL_Joystick *plug_pad(Uint16 product) {
    SDL_VirtualJoystickDesc kind = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .vendor_id = 1,
                                    .product_id = product};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
    frame();
    return pad;
}

static void unplug_pad(SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            SDL_JoystickDetachVirtual(index);
    frame();
}

static ControllerId join(SDL_Joystick *pad) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    frame();
    ControllerId seat = seat_joining(&input);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
    frame();
    return seat;
}

static double lean_of(ControllerId seat) {
    return seat_press(&input, seat, ACTION_LEAN_RIGHT).amount - seat_press(&input, seat, ACTION_LEAN_LEFT).amount;
}

TEST(an_idle_gamepad_neither_cancels_anothers_stick_nor_pauses_by_leaving) {
    input.groups = GROUPS_ARCADE;
    SDL_Joystick *played = plug_pad(1);
    SDL_Joystick *idle = plug_pad(1);
    SDL_JoystickSetVirtualAxis(played, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    frame();
    SDL_JoystickSetVirtualAxis(idle, SDL_CONTROLLER_AXIS_LEFTX, -900);
    frame();
    assert_near(input_axis(&input, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT), 1, 1e-9);
    unplug_pad(idle);
    assert_false(input.lost_gamepad);
    assert_true(input_held(&input, ACTION_LEAN_RIGHT));
    unplug_pad(played);
    assert_true(input.lost_gamepad);
}

TEST(each_seat_hears_its_own_device_alone) {
    input.groups = GROUPS_ARCADE;
    SDL_Joystick *pads[] = {plug_pad(1), plug_pad(1)};
    ControllerId first = join(pads[0]);
    ControllerId second = join(pads[1]);
    press_key(SDL_SCANCODE_SPACE);
    assert_int_equal(seat_joining(&input), CONTROLLER_LEFT_KEYS);
    press_key(SDL_SCANCODE_RETURN);
    assert_int_equal(seat_joining(&input), CONTROLLER_RIGHT_KEYS);
    SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    press_key(SDL_SCANCODE_A);
    frame();
    assert_near(lean_of(first), 0, 0);
    assert_near(lean_of(second), 1, 1e-9);
    assert_near(lean_of(CONTROLLER_LEFT_KEYS), -1, 0);
    assert_near(lean_of(CONTROLLER_RIGHT_KEYS), 0, 0);
    unplug_pad(pads[0]);
    unplug_pad(pads[1]);
}

TEST(gamepads_get_their_own_seats_back_in_whatever_order_they_return) {
    SDL_Joystick *pads[] = {plug_pad(1), plug_pad(2)};
    ControllerId seats[] = {join(pads[0]), join(pads[1])};
    unplug_pad(pads[0]);
    unplug_pad(pads[1]);
    SDL_Joystick *stranger = plug_pad(3);
    assert_false(seat_is_connected(&input, seats[0]) || seat_is_connected(&input, seats[1]));
    for (int i = 1; i >= 0; i--) {
        pads[i] = plug_pad((Uint16)(i + 1));
        assert_true(seat_is_connected(&input, seats[i]));
        assert_int_equal(join(pads[i]), seats[i]);
    }
    unplug_pad(pads[0]);
    unplug_pad(pads[1]);
    unplug_pad(stranger);
}

static void type_key(SDL_Scancode place, char letter, bool repeat) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = repeat, .keysym = {place, letter, 0, 0}}});
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
}

TEST(keys_that_were_held_when_a_field_opened_type_nothing) {
    press_key(SDL_SCANCODE_W);
    input.typing = true;
    frame();
    type_key(SDL_SCANCODE_W, 'w', true);
    type_key(SDL_SCANCODE_A, 'a', false);
    type_key(SDL_SCANCODE_A, 'a', true);
    frame();
    assert_string_equal(input.typist.typed, "aa");
}

TEST(what_is_fed_presses_once_and_holds_until_it_is_let_go) {
    input_feed(&input, ACTION_RELEASE, 1);
    input_feed_pointer(&input, (Spot){10, 20}, true);
    frame();
    assert_true(input_pressed(&input, ACTION_RELEASE) && input_pressed(&input, ACTION_GRAB) && input.click.pressed);
    input_feed_pointer(&input, (Spot){10, 25}, true);
    frame();
    assert_true(input_held(&input, ACTION_RELEASE) && !input_pressed(&input, ACTION_RELEASE) && input.click.held);
    assert_near(input.motion.y, 5, 0);
    input_feed(&input, ACTION_RELEASE, 0);
    frame();
    assert_true(input_released(&input, ACTION_RELEASE));
}

#define WITH_INPUT(test) cmocka_unit_test_setup_teardown(test, open_input, close_input)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INPUT(no_two_actions_of_a_screen_share_a_binding_even_after_rebinding),
        WITH_INPUT(losing_the_focus_lets_go_of_keys),
        WITH_INPUT(typing_fires_no_shortcut),
        WITH_INPUT(the_wheel_counts_fractions_and_side_buttons_are_no_wheel),
        WITH_INPUT(a_gamepad_works_each_time_it_is_plugged_in_and_does_not_drift),
        WITH_INPUT(an_idle_gamepad_neither_cancels_anothers_stick_nor_pauses_by_leaving),
        WITH_INPUT(each_seat_hears_its_own_device_alone),
        WITH_INPUT(gamepads_get_their_own_seats_back_in_whatever_order_they_return),
        WITH_INPUT(keys_that_were_held_when_a_field_opened_type_nothing),
        WITH_INPUT(what_is_fed_presses_once_and_holds_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
