// The gamepads that are or have been plugged in. Each keeps its place, and finds it again when it is plugged back.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { MAX_GAMEPADS = 8 };

typedef struct Gamepad {
    SDL_GameController *handle; // NULL while it is unplugged
    bool is_known;              // the place has had a gamepad, which the rest describes
    SDL_JoystickGUID model;
    char serial[64]; // empty if it tells none
    char port[256];  // the system's path to it, likewise
} Gamepad;

// Start from {0}.
typedef struct Gamepads {
    Gamepad places[MAX_GAMEPADS];
} Gamepads;

// By SDL's device index. False if it was known to be there, cannot be opened, or finds no place.
bool gamepads_plug(Gamepads *gamepads, int device_index);
void gamepads_unplug(Gamepads *gamepads, SDL_JoystickID joystick);
// Its place, or -1.
int gamepads_find(const Gamepads *gamepads, SDL_JoystickID joystick);
void gamepads_close(Gamepads *gamepads);
