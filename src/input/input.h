// Turns the keyboard, the mouse, fingers and gamepads into actions, once a frame.
#pragma once

#include "base/file.h"
#include "base/rect.h"
#include "input/controller.h"
#include "input/fingers.h"
#include "input/gamepads.h"
#include "input/typing.h"

typedef enum Device { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_GAMEPAD } Device;

// Each device has its own presses: see input/seats.h. A gamepad that is plugged in again gets its old id.
typedef enum ControllerId {
    CONTROLLER_NONE,      // never presses anything
    CONTROLLER_KEYBOARD,  // all of it, the mouse and fingers
    CONTROLLER_LEFT_KEYS, // its halves, for two who share it
    CONTROLLER_RIGHT_KEYS,
    CONTROLLER_FED, // see input_feed
    CONTROLLER_FIRST_GAMEPAD,
    CONTROLLER_COUNT = CONTROLLER_FIRST_GAMEPAD + MAX_GAMEPADS
} ControllerId;

typedef struct Input {
    const Bindings *bindings;
    unsigned groups; // of the actions that fire
    bool typing;     // while set, keys go to `typist` and fire nothing
    Rect caret;      // in pixels, while typing: an input method lists its choices beside it
    bool capturing;  // while set, the next key or button goes to `captured` and fires nothing

    // This frame's news, of all devices together.
    Device device; // the last one used
    bool by_touch; // that was a finger, which counts as DEVICE_MOUSE
    Spot pointer;  // in pixels
    Spot motion;   // of the pointer, in pixels
    double wheel;  // notches, with fractions; positive is away from the player
    Press click;   // the left button, whatever is bound to it
    int clicks;    // in the latest quick run of them: 2 for a double click
    bool shift_held;
    bool any_press; // of any key or button
    bool lost_focus;
    bool lost_pointer; // a second finger has joined the one that held it: undo its drag
    bool lost_gamepad; // the one that was being played with
    bool found_gamepad;
    bool wants_quit;
    bool lost_graphics; // OpenGL works again, but has forgotten all that it held
    Typist typist;
    Binding captured;
    Path dropped; // a file dropped on the window, or empty
    Press actions[ACTION_COUNT];
    ControllerId joining; // see seat_joining

    bool has_pointer;    // false until it first moves
    bool steers_pointer; // keys or a gamepad moved it last, so the game must draw it
    double steer_seconds;
    Controller controllers[CONTROLLER_COUNT];
    Fingers fingers;
    bool finger_click_is_due;
    Gamepads gamepads;
    ControllerId last_gamepad; // to be used
    SDL_GameControllerType gamepad_type;

    double fed[ACTION_COUNT];
    Spot fed_pointer;
    bool is_pointer_fed;
    bool fed_click;
    SDL_Rect told_caret; // to the input method
} Input;

// `bindings` must outlive it, and may change at any time.
void input_open(Input *input, const Bindings *bindings);
// Looking for gamepads is slow, so it can wait until after the first frame.
void input_find_gamepads(void);
void input_close(Input *input);
// Takes the waiting events, up to the first press. `seconds` have passed since the last call.
void input_poll(Input *input, SDL_Window *window, double seconds);
// Lets go of everything without reporting a release. What is still held counts again only when pressed anew.
void input_forget(Input *input);

// For benchmarks, pictures and tests, which play from outside. What is fed counts from the next poll until it is fed
// again: an action's amount from 0 (let go) to 1, and the pointer's place in pixels with its left button.
void input_feed(Input *input, Action action, double amount);
void input_feed_pointer(Input *input, Spot pointer, bool button_held);

static inline bool input_pressed(const Input *input, Action action) {
    return input->actions[action].pressed;
}

static inline bool input_repeated(const Input *input, Action action) {
    return input->actions[action].repeated;
}

static inline bool input_held(const Input *input, Action action) {
    return input->actions[action].held;
}

static inline bool input_released(const Input *input, Action action) {
    return input->actions[action].released;
}

// From -1 to 1, with the stick's dead zone taken out.
static inline double input_axis(const Input *input, Action negative, Action positive) {
    return input->actions[positive].amount - input->actions[negative].amount;
}
