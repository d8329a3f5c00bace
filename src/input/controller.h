// One device's share of the input: how its keys, buttons and sticks become the presses of actions.
#pragma once

#include "input/bindings.h"

typedef struct Press {
    bool held;
    bool pressed; // a quick tap is pressed and released in one frame
    bool released;
    bool repeated; // pressed, or held long enough to count again
    double amount; // from 0 to 1; between them only for sticks and triggers
    double wait;   // seconds to the next repeat
} Press;

// Start from {0}, with `bindings` set.
typedef struct Controller {
    const Bindings *bindings;
    unsigned groups; // of the actions that fire
    Press actions[ACTION_COUNT];
    Press click;                               // the mouse's left button, whatever is bound to it
    Binding sources[ACTION_COUNT][SLOT_COUNT]; // what holds each action down
    double axes[SDL_CONTROLLER_AXIS_MAX];      // from -1 to 1
    double touched[ACTION_COUNT];              // how far controls on the screen are pushed, from 0 to 1
    double ctrl_seconds;                       // for which Ctrl has been held
} Controller;

// Before and after a frame's events.
void controller_begin_frame(Controller *controller, unsigned groups);
void controller_end_frame(Controller *controller, double seconds);
// A key is given by its place.
void controller_press(Controller *controller, Binding source, bool with_ctrl);
void controller_release(Controller *controller, Binding source);
// Lets go of everything without reporting a release.
void controller_forget(Controller *controller);

void press_set_held(Press *press, bool held);
// Of two devices together: held while either holds, and released when the last lets go.
Press press_merged(Press a, Press b);
