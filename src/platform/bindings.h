// The player's choice of keys and buttons, and their names.
#pragma once

#include "platform/action.h"

typedef struct Bindings {
    Binding slots[ACTION_COUNT][SLOT_COUNT];
} Bindings;

typedef struct BindingName {
    char text[48];
} BindingName;

void bindings_reset(Bindings *bindings);
// An action that meets this one and had the binding gets this slot's old one in exchange, and is returned.
Action bindings_assign(Bindings *bindings, Action action, Slot slot, Binding binding);

// As the settings file spells it.
BindingName binding_spell(Binding binding);
bool binding_parse(const char *spelling, Binding *binding);
