// Turns the keyboard, the mouse and gamepads into actions, once a frame.
#pragma once

#include "base/file.h"
#include "base/rect.h"
#include "platform/bindings.h"

#include <SDL.h>

enum { MAX_GAMEPADS = 8, MAX_TYPED = 256 };

typedef enum Device { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_GAMEPAD } Device;

typedef struct Press {
    bool held, pressed, released; // a quick tap is pressed and released in one frame
    bool repeated;                // pressed, or held long enough to count again
    double amount;                // from 0 to 1; between them only for sticks and triggers
    double wait;                  // seconds to the next repeat
} Press;

// In `typed`, the keys that edit text stand between the characters, in the order in which they came.
enum { TYPED_BACKSPACE = 1, TYPED_DELETE, TYPED_LEFT, TYPED_RIGHT, TYPED_HOME, TYPED_END, TYPED_ENTER, TYPED_ESCAPE };

typedef struct Input {
    const Bindings *bindings;
    unsigned groups; // of the actions that fire
    bool typing;     // while set, keys go to `typed` and fire nothing
    bool capturing;  // while set, the next key or button goes to `captured` and fires nothing

    // This frame's news.
    Device device;  // the last one used
    Spot pointer;   // in pixels
    Spot motion;    // of the pointer, in pixels
    double wheel;   // notches, with fractions; positive is away from the player
    Press click;    // the left button, whatever is bound to it
    bool any_press; // of any key or button
    bool lost_focus, lost_gamepad, found_gamepad, wants_quit;
    char typed[MAX_TYPED];
    Binding captured;
    Path dropped; // a file dropped on the window, or empty
    Press actions[ACTION_COUNT];

    bool has_pointer;    // false until it first moves
    bool steers_pointer; // keys or a gamepad moved it last, so the game must draw it
    SDL_GameController *gamepads[MAX_GAMEPADS];
    SDL_GameControllerType gamepad_type;
    Binding sources[ACTION_COUNT][SLOT_COUNT]; // what holds each action down
    double axes[SDL_CONTROLLER_AXIS_MAX];
    double ctrl_seconds, steer_seconds; // for which each has been held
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
