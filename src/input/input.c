#include "input/input.h"

#include "base/maths.h"
#include "input/events.h"
#include "platform/host.h"

void input_open(Input *input, const Bindings *bindings) {
    *input = (Input){.bindings = bindings, .by_touch = host_has_only_touch(), .pointer = {-1, -1}};
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    for (int id = 0; id < CONTROLLER_COUNT; id++)
        input->controllers[id].bindings = bindings;
    SDL_StopTextInput();
}

void input_find_gamepads(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_close(Input *input) {
    gamepads_close(&input->gamepads);
}

void input_forget(Input *input) {
    for (int id = 0; id < CONTROLLER_COUNT; id++)
        controller_forget(&input->controllers[id]);
    SDL_zeroa(input->actions);
    input->typist.typed[0] = '\0';
    input->click = (Press){0};
    input->any_press = false;
    input->joining = CONTROLLER_NONE;
    input->motion = (Spot){0};
    input->wheel = 0;
}

void input_feed(Input *input, Action action, double amount) {
    input->fed[action] = amount;
}

void input_feed_pointer(Input *input, Spot pointer, bool button_held) {
    input->is_pointer_fed = true;
    input->fed_pointer = pointer;
    input->fed_click = button_held;
}

static void take_thumbs(Input *input) {
    double *touched = input->controllers[CONTROLLER_KEYBOARD].touched;
    Spot stick = fingers_stick(&input->fingers);
    touched[ACTION_LEAN_LEFT] = greater(-stick.x, 0);
    touched[ACTION_LEAN_RIGHT] = greater(stick.x, 0);
    touched[ACTION_LEAN_UP] = greater(-stick.y, 0);
    touched[ACTION_LEAN_DOWN] = greater(stick.y, 0);
    touched[ACTION_HEAVE_AHEAD] = fingers_find(&input->fingers, FINGER_BUTTON) ? 1 : 0;
}

// It starts slowly, for aiming, and gathers speed.
static void steer_pointer(Input *input, SDL_Window *window, double seconds) {
    Spot way = {input_axis(input, ACTION_POINTER_LEFT, ACTION_POINTER_RIGHT),
                input_axis(input, ACTION_POINTER_UP, ACTION_POINTER_DOWN)};
    bool steered = way.x != 0 || way.y != 0;
    input->steer_seconds = steered ? input->steer_seconds + seconds : 0;
    if (steered) {
        int width, height;
        SDL_GetWindowSizeInPixels(window, &width, &height);
        double step = seconds * height * lerp(0.1, 0.9, smooth_step(input->steer_seconds / 0.7));
        Spot from = input->has_pointer ? input->pointer : (Spot){width / 2.0, height / 2.0};
        input->pointer =
            (Spot){clamp(from.x + way.x * step, 0, width - 1), clamp(from.y + way.y * step, 0, height - 1)};
        input->motion = (Spot){input->pointer.x - from.x, input->pointer.y - from.y};
        input->steers_pointer = input->has_pointer = true;
    }
    if (input_pressed(input, ACTION_POINTER_CLICK)) {
        input->clicks = 1;
        controller_press(&input->controllers[CONTROLLER_KEYBOARD], LEFT_BUTTON, false);
    }
    if (input_released(input, ACTION_POINTER_CLICK))
        controller_release(&input->controllers[CONTROLLER_KEYBOARD], LEFT_BUTTON);
}

static unsigned groups_heard_by(const Input *input, ControllerId id) {
    if (input->capturing)
        return 0;
    if (id == CONTROLLER_LEFT_KEYS)
        return GROUP_LEFT_KEYS;
    if (id == CONTROLLER_RIGHT_KEYS)
        return GROUP_RIGHT_KEYS;
    return (input->groups | GROUP_GENERAL) & ~(unsigned)(GROUP_LEFT_KEYS | GROUP_RIGHT_KEYS);
}

static void begin_frame(Input *input, SDL_Window *window) {
    int width = 1;
    int height = 1;
    if (window)
        SDL_GetWindowSizeInPixels(window, &width, &height);
    fingers_begin_frame(&input->fingers, (Spot){width, height},
                        (input->groups & (GROUP_ARCADE | GROUP_MENU)) == GROUP_ARCADE);
    if (input->typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!input->typing && SDL_IsTextInputActive())
        SDL_StopTextInput();
    typist_begin_frame(&input->typist, input->typing);
    input->motion = (Spot){0};
    input->wheel = 0;
    input->any_press = input->lost_focus = input->lost_gamepad = input->found_gamepad = input->wants_quit = false;
    input->lost_graphics = input->lost_pointer = false;
    input->dropped.text[0] = '\0';
    input->captured = (Binding){0};
    input->joining = CONTROLLER_NONE;
    for (int id = 0; id < CONTROLLER_COUNT; id++)
        controller_begin_frame(&input->controllers[id], groups_heard_by(input, id));
}

static void take_what_is_fed(Input *input) {
    Controller *fed = &input->controllers[CONTROLLER_FED];
    for (int action = 0; action < ACTION_COUNT; action++) {
        Press *press = &fed->actions[action];
        press->amount = ACTIONS[action].group & fed->groups ? input->fed[action] : 0;
        press_set_held(press, press->amount > 0);
        input->any_press |= press->pressed;
    }
    if (input->is_pointer_fed)
        events_take_pointer(input, input->fed_pointer, input->fed_click);
}

static void merge_controllers(Input *input) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        Press merged = {0};
        for (int id = 0; id < CONTROLLER_COUNT; id++)
            merged = press_merged(merged, input->controllers[id].actions[action]);
        input->actions[action] = merged;
    }
    input->click = input->controllers[CONTROLLER_KEYBOARD].click;
}

void input_poll(Input *input, SDL_Window *window, double seconds) {
    begin_frame(input, window);
    events_take(input, window);
    take_thumbs(input);
    take_what_is_fed(input);
    for (int id = 0; id < CONTROLLER_COUNT; id++)
        if (id != CONTROLLER_FED)
            controller_end_frame(&input->controllers[id], seconds);
    merge_controllers(input);
    if (input->groups & GROUP_POINTER) {
        steer_pointer(input, window, seconds);
        merge_controllers(input); // with the click that it may have made
    }
    if (input->lost_focus || input->lost_pointer)
        input_forget(input);
}
