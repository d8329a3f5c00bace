#include "input/seats.h"

#include <stdio.h>

#include "input/prompt.h"
#include "language/language.h"

static const Action LEFT_KEYS[ACTION_COUNT] = {[ACTION_LEAN_UP] = ACTION_LEFT_KEYS_UP,
                                               [ACTION_LEAN_DOWN] = ACTION_LEFT_KEYS_DOWN,
                                               [ACTION_LEAN_LEFT] = ACTION_LEFT_KEYS_LEFT,
                                               [ACTION_LEAN_RIGHT] = ACTION_LEFT_KEYS_RIGHT,
                                               [ACTION_HEAVE_AHEAD] = ACTION_LEFT_KEYS_HEAVE};
static const Action RIGHT_KEYS[ACTION_COUNT] = {[ACTION_LEAN_UP] = ACTION_RIGHT_KEYS_UP,
                                                [ACTION_LEAN_DOWN] = ACTION_RIGHT_KEYS_DOWN,
                                                [ACTION_LEAN_LEFT] = ACTION_RIGHT_KEYS_LEFT,
                                                [ACTION_LEAN_RIGHT] = ACTION_RIGHT_KEYS_RIGHT,
                                                [ACTION_HEAVE_AHEAD] = ACTION_RIGHT_KEYS_HEAVE};

static bool is_gamepad(ControllerId seat) {
    return seat >= CONTROLLER_FIRST_GAMEPAD;
}

static Action action_at(ControllerId seat, Action action) {
    if (seat == CONTROLLER_LEFT_KEYS)
        return LEFT_KEYS[action];
    return seat == CONTROLLER_RIGHT_KEYS ? RIGHT_KEYS[action] : action;
}

ControllerId seat_joining(const Input *input) {
    return input->joining;
}

Press seat_press(const Input *input, ControllerId seat, Action action) {
    return input->controllers[seat].actions[action_at(seat, action)];
}

bool seat_is_connected(const Input *input, ControllerId seat) {
    return !is_gamepad(seat) || input->gamepads.places[seat - CONTROLLER_FIRST_GAMEPAD].handle;
}

BindingName seat_prompt(const Input *input, ControllerId seat, Action action) {
    Slot slot = is_gamepad(seat) ? SLOT_GAMEPAD : SLOT_FIRST;
    return input_binding_name(input, input->bindings->slots[action_at(seat, action)][slot]);
}

BindingName seat_name(const Input *input, ControllerId seat) {
    BindingName name;
    if (is_gamepad(seat))
        utf8_copy(name.text, sizeof name.text, phrase(tr("Gamepad %d"), seat - CONTROLLER_FIRST_GAMEPAD + 1));
    else if (seat == CONTROLLER_LEFT_KEYS || seat == CONTROLLER_RIGHT_KEYS)
        utf8_copy(name.text, sizeof name.text,
                  phrase(tr("Keys %s %s %s %s"), seat_prompt(input, seat, ACTION_LEAN_UP).text,
                         seat_prompt(input, seat, ACTION_LEAN_LEFT).text,
                         seat_prompt(input, seat, ACTION_LEAN_DOWN).text,
                         seat_prompt(input, seat, ACTION_LEAN_RIGHT).text));
    else
        utf8_copy(name.text, sizeof name.text, tr("Keyboard"));
    return name;
}
