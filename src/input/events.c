#include "input/events.h"

#include "base/maths.h"

#define DELIBERATE_PUSH 0.6 // of an axis's travel: less is neither a choice of device nor of a binding

static void take_press(Input *input, ControllerId id, Binding source, bool down, bool with_ctrl) {
    if (!down) {
        controller_release(&input->controllers[id], source);
        return;
    }
    input->any_press = true;
    if (input->capturing)
        input->captured = source;
    else
        controller_press(&input->controllers[id], source, with_ctrl);
}

// Ctrl is captured when it comes up, since going down it may begin a chord.
static void capture_key(Input *input, SDL_Keysym key, bool down) {
    bool is_ctrl = key.scancode == SDL_SCANCODE_LCTRL || key.scancode == SDL_SCANCODE_RCTRL;
    if (down == is_ctrl)
        return;
    bool is_chord = !is_ctrl && (key.mod & KMOD_CTRL) && key.sym >= 'a' && key.sym <= 'z';
    input->captured = is_chord ? (Binding){BIND_CHORD, key.sym} : (Binding){BIND_PLACE, (int)key.scancode};
}

static void press_key(Input *input, SDL_Keysym key, bool down) {
    Binding place = {BIND_PLACE, (int)key.scancode};
    take_press(input, CONTROLLER_KEYBOARD, place, down, key.mod & (KMOD_CTRL | KMOD_GUI));
    take_press(input, CONTROLLER_LEFT_KEYS, place, down, false);
    take_press(input, CONTROLLER_RIGHT_KEYS, place, down, false);
    if (input->controllers[CONTROLLER_LEFT_KEYS].actions[ACTION_LEFT_KEYS_HEAVE].pressed)
        input->joining = CONTROLLER_LEFT_KEYS;
    if (input->controllers[CONTROLLER_RIGHT_KEYS].actions[ACTION_RIGHT_KEYS_HEAVE].pressed)
        input->joining = CONTROLLER_RIGHT_KEYS;
}

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    bool down = event->state == SDL_PRESSED;
    if (key.scancode == SDL_SCANCODE_KP_ENTER)
        key.scancode = SDL_SCANCODE_RETURN;
    input->shift_held = key.mod & KMOD_SHIFT;
    if (down && !event->repeat) {
        input->device = DEVICE_KEYBOARD;
        input->by_touch = false;
    }
    if (input->typing)
        typist_take_key(&input->typist, event);
    if (event->repeat || (down && input->typing))
        return;
    if (input->capturing)
        capture_key(input, key, down);
    else if (key.scancode != SDL_SCANCODE_UNKNOWN)
        press_key(input, key, down);
}

static void move_pointer(Input *input, Spot to) {
    if (input->steers_pointer || !input->has_pointer)
        input->pointer = to;
    input->motion = (Spot){input->motion.x + to.x - input->pointer.x, input->motion.y + to.y - input->pointer.y};
    input->pointer = to;
    input->has_pointer = true;
    input->steers_pointer = false;
    input->device = DEVICE_MOUSE;
    input->by_touch = false;
}

// From the window's units to pixels.
static Spot mouse_place(SDL_Window *window, int x, int y) {
    int width = 1;
    int height = 1;
    int pixels_wide = 1;
    int pixels_high = 1;
    SDL_GetWindowSize(window, &width, &height);
    SDL_GetWindowSizeInPixels(window, &pixels_wide, &pixels_high);
    return (Spot){(double)x * pixels_wide / int_max(width, 1), (double)y * pixels_high / int_max(height, 1)};
}

static void take_mouse_button(Input *input, SDL_Window *window, const SDL_MouseButtonEvent *event) {
    move_pointer(input, mouse_place(window, event->x, event->y));
    input->clicks = event->clicks;
    if (event->button <= SDL_BUTTON_X2)
        take_press(input, CONTROLLER_KEYBOARD, (Binding){BIND_MOUSE, event->button}, event->state, false);
}

static void lift_finger(Input *input, SDL_FingerID id) {
    if (fingers_lift(&input->fingers, id) == FINGER_POINTER)
        take_press(input, CONTROLLER_KEYBOARD, LEFT_BUTTON, false, false);
}

// The pointer leaps to a finger, and clicks a frame later, when it is known what lies there.
static void press_finger(Input *input, SDL_FingerID id, Spot at) {
    lift_finger(input, id); // in case that was missed
    FingerRole role = fingers_press(&input->fingers, id, at);
    input->any_press = true;
    if (role == FINGER_POINTER) {
        input->has_pointer = false;
        move_pointer(input, at);
        input->finger_click_is_due = true;
    } else if (role == FINGER_CAMERA && input->controllers[CONTROLLER_KEYBOARD].click.held) {
        input->lost_pointer = true;
    }
}

static void take_finger(Input *input, const SDL_TouchFingerEvent *event) {
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->touchId);
    if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return; // a trackpad, which moves the mouse
    Fingers *fingers = &input->fingers;
    Spot at = {event->x * fingers->screen.x, event->y * fingers->screen.y};
    if (event->type == SDL_FINGERDOWN)
        press_finger(input, event->fingerId, at);
    else if (event->type == SDL_FINGERMOTION && fingers_move(fingers, event->fingerId, at) == FINGER_POINTER)
        move_pointer(input, at);
    else if (event->type == SDL_FINGERUP)
        lift_finger(input, event->fingerId);
    input->device = DEVICE_MOUSE;
    input->by_touch = true;
}

static ControllerId controller_of_gamepad(const Input *input, SDL_JoystickID joystick) {
    int place = gamepads_find(&input->gamepads, joystick);
    return place < 0 ? CONTROLLER_NONE : (ControllerId)(CONTROLLER_FIRST_GAMEPAD + place);
}

static void unplug_gamepad(Input *input, SDL_JoystickID joystick) {
    ControllerId id = controller_of_gamepad(input, joystick);
    if (id == CONTROLLER_NONE)
        return;
    gamepads_unplug(&input->gamepads, joystick);
    controller_forget(&input->controllers[id]);
    if (input->device == DEVICE_GAMEPAD && input->last_gamepad == id) {
        input->lost_gamepad = true;
        input->device = DEVICE_KEYBOARD;
    }
}

static void note_gamepad(Input *input, SDL_JoystickID joystick) {
    input->device = DEVICE_GAMEPAD;
    input->by_touch = false;
    input->last_gamepad = controller_of_gamepad(input, joystick);
    input->gamepad_type = SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(joystick));
}

static void take_gamepad_button(Input *input, const SDL_ControllerButtonEvent *event) {
    ControllerId id = controller_of_gamepad(input, event->which);
    if (id == CONTROLLER_NONE)
        return;
    if (event->state)
        note_gamepad(input, event->which);
    if (event->state && event->button == SDL_CONTROLLER_BUTTON_A)
        input->joining = id;
    take_press(input, id, (Binding){BIND_BUTTON, event->button}, event->state, false);
}

static void take_axis(Input *input, const SDL_ControllerAxisEvent *event) {
    ControllerId id = controller_of_gamepad(input, event->which);
    if (id == CONTROLLER_NONE || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return;
    double *axis = &input->controllers[id].axes[event->axis];
    double value = greater(-1, (double)event->value / SDL_JOYSTICK_AXIS_MAX);
    bool pushed = fabs(value) > DELIBERATE_PUSH && fabs(*axis) <= DELIBERATE_PUSH;
    *axis = value;
    if (!pushed)
        return;
    note_gamepad(input, event->which);
    input->any_press = true;
    if (input->capturing)
        input->captured = (Binding){value < 0 ? BIND_AXIS_LOW : BIND_AXIS_HIGH, event->axis};
}

static void take_event(Input *input, SDL_Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        input->wants_quit = true;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST || event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
            event->window.event == SDL_WINDOWEVENT_HIDDEN)
            input->lost_focus = true;
        break;
    case SDL_RENDER_DEVICE_RESET:
        input->lost_graphics = input->lost_focus = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (input->typing)
            typist_take_text(&input->typist, event->text.text);
        break;
    case SDL_TEXTEDITING:
        if (input->typing)
            typist_take_composition(&input->typist, event->edit.text, event->edit.start);
        break;
    case SDL_TEXTEDITING_EXT:
        if (input->typing)
            typist_take_composition(&input->typist, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, mouse_place(window, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse_button(input, window, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(input, &event->tfinger);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        input->found_gamepad |= gamepads_plug(&input->gamepads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_gamepad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_gamepad_button(input, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_axis(input, &event->caxis);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE)
            input->dropped = path_format("%s", event->drop.file);
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

// Whatever follows a click or a key belongs to the next frame, so that on a slow machine a press is still seen where
// it happened, before the drag that follows it, and two taps stay two.
static bool ends_frame(const Input *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN)
        return !event->key.repeat && (!input->typing || typist_key_ends_entry(event->key.keysym.sym));
    return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP || event->type == SDL_FINGERDOWN ||
           event->type == SDL_FINGERUP || event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_DROPFILE;
}

static void place_input_method(Input *input, SDL_Window *window) {
    Spot pixels = mouse_place(window, 1, 1);
    Rect caret = input->caret;
    SDL_Rect place = {(int)(caret.x / pixels.x), (int)(caret.y / pixels.y), 1, (int)(caret.h / pixels.y)};
    if (!SDL_RectEquals(&place, &input->told_caret))
        SDL_SetTextInputRect(&place);
    input->told_caret = place;
}

void events_take(Input *input, SDL_Window *window) {
    if (input->typing)
        place_input_method(input, window);
    if (input->finger_click_is_due) {
        input->finger_click_is_due = false;
        input->clicks = 1;
        take_press(input, CONTROLLER_KEYBOARD, LEFT_BUTTON, true, false);
        return;
    }
    // Not SDL_PollEvent: after a frame that stopped early, it would hold newer events back for one more.
    SDL_PumpEvents();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        take_event(input, window, &event);
        if (ends_frame(input, &event))
            break;
    }
}

void events_take_pointer(Input *input, Spot pointer, bool is_held) {
    move_pointer(input, pointer);
    if (is_held != input->controllers[CONTROLLER_KEYBOARD].click.held)
        take_press(input, CONTROLLER_KEYBOARD, LEFT_BUTTON, is_held, false);
}
