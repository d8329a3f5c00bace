#include "platform/input.h"

#include "base/maths.h"
#include "platform/press.h"

#include <string.h>

#define DELIBERATE_PUSH 0.6 // of an axis's travel: less is neither a choice of device nor of a binding

void input_open(Input *input, const Bindings *bindings) {
    *input = (Input){.bindings = bindings, .pointer = {-1, -1}};
    SDL_StopTextInput();
}

void input_find_gamepads(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_close(Input *input) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (input->gamepads[i])
            SDL_GameControllerClose(input->gamepads[i]);
    SDL_zeroa(input->gamepads);
}

void input_forget(Input *input) {
    SDL_zeroa(input->actions);
    SDL_zeroa(input->sources);
    SDL_zeroa(input->axes);
    SDL_zeroa(input->typed);
    input->click = (Press){0};
    input->any_press = false;
    input->motion = (Spot){0};
    input->wheel = 0;
}

static void type(Input *input, const char *text) {
    size_t used = strlen(input->typed);
    SDL_utf8strlcpy(input->typed + used, text, sizeof input->typed - used);
}

static void paste(Input *input) {
    char *text = SDL_GetClipboardText();
    for (char *byte = text; *byte; byte++)
        if ((unsigned char)*byte < ' ')
            *byte = ' ';
    type(input, text);
    SDL_free(text);
}

static void type_key(Input *input, SDL_Keysym key) {
    static const struct {
        SDL_Keycode key;
        char typed[2];
    } EDITS[] = {{SDLK_BACKSPACE, {TYPED_BACKSPACE}}, {SDLK_DELETE, {TYPED_DELETE}},  {SDLK_LEFT, {TYPED_LEFT}},
                 {SDLK_RIGHT, {TYPED_RIGHT}},         {SDLK_HOME, {TYPED_HOME}},      {SDLK_END, {TYPED_END}},
                 {SDLK_RETURN, {TYPED_ENTER}},        {SDLK_KP_ENTER, {TYPED_ENTER}}, {SDLK_TAB, {TYPED_ENTER}},
                 {SDLK_ESCAPE, {TYPED_ESCAPE}}};
    for (int i = 0; i < COUNT_OF(EDITS); i++)
        if (EDITS[i].key == key.sym)
            type(input, EDITS[i].typed);
    if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT))
        paste(input);
}

static void take_press(Input *input, Device device, Binding source, bool down, bool with_ctrl) {
    if (!down) {
        press_up(input, source);
        return;
    }
    input->device = device;
    input->any_press = true;
    if (input->capturing)
        input->captured = source;
    else
        press_down(input, source, with_ctrl);
}

// Ctrl is captured when it comes up, since going down it may begin a chord.
static void capture_key(Input *input, SDL_Keysym key, bool down) {
    bool is_ctrl = key.scancode == SDL_SCANCODE_LCTRL || key.scancode == SDL_SCANCODE_RCTRL;
    if (down == is_ctrl)
        return;
    bool is_chord = !is_ctrl && (key.mod & KMOD_CTRL) && key.sym >= 'a' && key.sym <= 'z';
    input->captured = is_chord ? (Binding){BIND_CHORD, key.sym} : (Binding){BIND_PLACE, (int)key.scancode};
}

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    bool down = event->state == SDL_PRESSED;
    if (key.scancode == SDL_SCANCODE_KP_ENTER)
        key.scancode = SDL_SCANCODE_RETURN;
    if (down && input->typing) {
        input->device = DEVICE_KEYBOARD;
        // The key that opened the field may still be down.
        if (!event->repeat || key.scancode != SDL_SCANCODE_RETURN)
            type_key(input, key);
    } else if (input->capturing && !event->repeat) {
        capture_key(input, key, down);
    } else if (!event->repeat && key.scancode != SDL_SCANCODE_UNKNOWN) {
        take_press(input, DEVICE_KEYBOARD, (Binding){BIND_PLACE, (int)key.scancode}, down,
                   key.mod & (KMOD_CTRL | KMOD_GUI));
    }
}

static void take_mouse_place(Input *input, SDL_Window *window, int x, int y) {
    int width, height, pixels_wide, pixels_high;
    SDL_GetWindowSize(window, &width, &height);
    SDL_GetWindowSizeInPixels(window, &pixels_wide, &pixels_high);
    Spot to = {(double)x * pixels_wide / int_max(width, 1), (double)y * pixels_high / int_max(height, 1)};
    if (input->steers_pointer || !input->has_pointer)
        input->pointer = to;
    input->motion = (Spot){input->motion.x + to.x - input->pointer.x, input->motion.y + to.y - input->pointer.y};
    input->pointer = to;
    input->has_pointer = true;
    input->steers_pointer = false;
    input->device = DEVICE_MOUSE;
}

static void plug_gamepad(Input *input, int index) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)))
        return;
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (!input->gamepads[i]) {
            input->gamepads[i] = SDL_GameControllerOpen(index);
            input->found_gamepad = input->gamepads[i] != NULL;
            return;
        }
}

static void unplug_gamepad(Input *input, SDL_JoystickID id) {
    SDL_GameController *gone = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; i < MAX_GAMEPADS && gone; i++)
        if (input->gamepads[i] == gone) {
            SDL_GameControllerClose(gone);
            input->gamepads[i] = NULL;
        }
    if (input->device == DEVICE_GAMEPAD) {
        input_forget(input);
        input->lost_gamepad = true;
        input->device = DEVICE_KEYBOARD;
    }
}

static void note_gamepad(Input *input, SDL_JoystickID id) {
    input->device = DEVICE_GAMEPAD;
    input->gamepad_type = SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(id));
}

static void take_axis(Input *input, const SDL_ControllerAxisEvent *event) {
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return;
    double value = greater(-1, (double)event->value / SDL_JOYSTICK_AXIS_MAX);
    bool pushed = fabs(value) > DELIBERATE_PUSH && fabs(input->axes[event->axis]) <= DELIBERATE_PUSH;
    input->axes[event->axis] = value;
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
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST || event->window.event == SDL_WINDOWEVENT_MINIMIZED)
            input->lost_focus = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (input->typing)
            type(input, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        take_mouse_place(input, window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse_place(input, window, event->button.x, event->button.y);
        if (event->button.button <= SDL_BUTTON_X2)
            take_press(input, DEVICE_MOUSE, (Binding){BIND_MOUSE, event->button.button}, event->button.state, false);
        break;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_gamepad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_gamepad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.state)
            note_gamepad(input, event->cbutton.which);
        take_press(input, DEVICE_GAMEPAD, (Binding){BIND_BUTTON, event->cbutton.button}, event->cbutton.state, false);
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
    Binding left = {BIND_MOUSE, SDL_BUTTON_LEFT};
    if (input_pressed(input, ACTION_POINTER_CLICK))
        press_down(input, left, false);
    if (input_released(input, ACTION_POINTER_CLICK))
        press_up(input, left);
}

// Whatever follows a click or a key belongs to the next frame, so that on a slow machine a press is still seen where
// it happened, before the drag that follows it, and two taps stay two.
static bool ends_frame(const Input *input, const SDL_Event *event) {
    bool is_key = event->type == SDL_KEYDOWN && !event->key.repeat && (!input->typing || event->key.keysym.sym == '\r');
    return is_key || event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
           event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_DROPFILE;
}

void input_poll(Input *input, SDL_Window *window, double seconds) {
    if (input->typing != (bool)SDL_IsTextInputActive())
        input->typing ? SDL_StartTextInput() : SDL_StopTextInput();
    input->motion = (Spot){0};
    input->wheel = 0;
    input->any_press = input->lost_focus = input->lost_gamepad = input->found_gamepad = input->wants_quit = false;
    input->typed[0] = input->dropped.text[0] = '\0';
    input->captured = (Binding){0};
    presses_begin(input);
    // Not SDL_PollEvent: after a frame that stopped early, it would hold newer events back for one more.
    SDL_PumpEvents();
    SDL_Event event;
    for (bool more = true; more && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
         more = !ends_frame(input, &event))
        take_event(input, window, &event);
    presses_end(input, seconds);
    steer_pointer(input, window, seconds);
    if (input->lost_focus)
        input_forget(input);
}
