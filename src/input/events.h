// Hands each of SDL's events to the controller, the fingers or the typist that it concerns.
#pragma once

#include "input/input.h"

#define LEFT_BUTTON ((Binding){BIND_MOUSE, SDL_BUTTON_LEFT})

// Those that are waiting, up to the first press.
void events_take(Input *input, SDL_Window *window);
// As if the mouse had moved there, with its left button so.
void events_take_pointer(Input *input, Spot pointer, bool is_held);
