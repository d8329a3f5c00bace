// For input.c: how keys and buttons that go down and up, and sticks, become the presses of actions.
#pragma once

#include "platform/input.h"

// A key is given by its place.
void press_down(Input *input, Binding source, bool with_ctrl);
void press_up(Input *input, Binding source);
// Before and after a frame's events.
void presses_begin(Input *input);
void presses_end(Input *input, double seconds);
