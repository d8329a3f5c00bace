// For several players at once. A seat is a ControllerId, and hears that device alone.
#pragma once

#include "input/input.h"

// Who asked to join in this frame, or CONTROLLER_NONE: a gamepad by A, half of the keyboard by its key for a hill.
// It is told whatever groups the screen listens to, and whether or not they have a seat already.
ControllerId seat_joining(const Input *input);
// A gamepad has the actions that the screen listens to. Half of the keyboard has the four ACTION_LEAN_ directions and
// ACTION_HEAVE_AHEAD, on keys of its own.
Press seat_press(const Input *input, ControllerId seat, Action action);
// False while a seat's gamepad is unplugged.
bool seat_is_connected(const Input *input, ControllerId seat);
// "Gamepad 2" or "Keys W A S D", translated.
BindingName seat_name(const Input *input, ControllerId seat);
// The key or button with which that seat asks for the action.
BindingName seat_prompt(const Input *input, ControllerId seat, Action action);
