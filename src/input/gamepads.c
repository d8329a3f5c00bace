#include "input/gamepads.h"

#include <string.h>

// How well a place suits a gamepad; the higher the better.
typedef enum Fit {
    FIT_NONE = 0,
    FIT_ANOTHERS_PLACE = 1,
    FIT_FRESH_PLACE = 2,
    FIT_SAME_MODEL = 3,
    FIT_SAME_PORT = 4,
    FIT_SAME_SERIAL = 5
} Fit;

static Gamepad describe(SDL_GameController *handle) {
    Gamepad pad = {
        .handle = handle, .is_known = true, .model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(handle))};
    const char *serial = SDL_GameControllerGetSerial(handle);
    const char *port = SDL_GameControllerPath(handle);
    SDL_strlcpy(pad.serial, serial ? serial : "", sizeof pad.serial);
    SDL_strlcpy(pad.port, port ? port : "", sizeof pad.port);
    return pad;
}

static Fit fit_of(const Gamepad *place, const Gamepad *pad) {
    if (place->handle)
        return FIT_NONE;
    if (!place->is_known)
        return FIT_FRESH_PLACE;
    if (*pad->serial && strcmp(place->serial, pad->serial) == 0)
        return FIT_SAME_SERIAL;
    if (memcmp(&place->model, &pad->model, sizeof pad->model) != 0)
        return FIT_ANOTHERS_PLACE;
    return *pad->port && strcmp(place->port, pad->port) == 0 ? FIT_SAME_PORT : FIT_SAME_MODEL;
}

bool gamepads_plug(Gamepads *gamepads, int device_index) {
    if (gamepads_find(gamepads, SDL_JoystickGetDeviceInstanceID(device_index)) >= 0)
        return false;
    SDL_GameController *handle = SDL_GameControllerOpen(device_index);
    if (!handle)
        return false;
    Gamepad pad = describe(handle);
    Gamepad *best = gamepads->places;
    for (int i = 1; i < MAX_GAMEPADS; i++)
        if (fit_of(&gamepads->places[i], &pad) > fit_of(best, &pad))
            best = &gamepads->places[i];
    if (fit_of(best, &pad) == FIT_NONE) {
        SDL_GameControllerClose(handle);
        return false;
    }
    *best = pad;
    return true;
}

int gamepads_find(const Gamepads *gamepads, SDL_JoystickID joystick) {
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(joystick);
    for (int i = 0; i < MAX_GAMEPADS && handle; i++)
        if (gamepads->places[i].handle == handle)
            return i;
    return -1;
}

static void close_gamepad(Gamepad *pad) {
    if (pad->handle)
        SDL_GameControllerClose(pad->handle);
    pad->handle = NULL;
}

void gamepads_unplug(Gamepads *gamepads, SDL_JoystickID joystick) {
    int place = gamepads_find(gamepads, joystick);
    if (place >= 0)
        close_gamepad(&gamepads->places[place]);
}

void gamepads_close(Gamepads *gamepads) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        close_gamepad(&gamepads->places[i]);
}
