// The player's choice of keys and buttons, and their names.
#pragma once

#include "input/action.h"

#include <SDL.h>

typedef struct Bindings {
    Binding slots[ACTION_COUNT][SLOT_COUNT];
} Bindings;

typedef struct BindingName {
    char text[256];
} BindingName;

void bindings_reset(Bindings *bindings);
// An action that meets this one and had the binding gets this slot's old one in exchange, and is returned.
Action bindings_assign(Bindings *bindings, Action action, Slot slot, Binding binding);

// The place of a key, a letter or a chord on the present layout; else SDL_SCANCODE_UNKNOWN.
SDL_Scancode binding_place(Binding binding);
// Whether a letter lies where an action that meets its own is bound by place, as Z does on AZERTY. The place wins.
bool bindings_hide(const Bindings *bindings, Action action, Slot slot);

// As the settings file spells it.
BindingName binding_spell(Binding binding);
bool binding_parse(const char *spelling, Binding *binding);
