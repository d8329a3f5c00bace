// The names of keys and buttons, as the player sees them.
#pragma once

#include "input/input.h"

// The action's binding on the present device, translated, as the real layout prints it: "Space", "Left click", "RT".
// Empty if the device has none.
BindingName input_prompt(const Input *input, Action action);
BindingName input_binding_name(const Input *input, Binding binding);
