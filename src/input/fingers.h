// Fingers on a touch screen. One is the pointer, two orbit and zoom, and three pan. Where the ground is leant, the left
// thumb is a stick and the right one a button.
#pragma once

#include <stdint.h>

#include "base/rect.h"

enum { MAX_FINGERS = 5, MAX_WIDGETS_BY_STICK = 8 };

typedef enum FingerRole { FINGER_UP, FINGER_POINTER, FINGER_CAMERA, FINGER_STICK, FINGER_BUTTON } FingerRole;

typedef struct Finger {
    FingerRole role;
    int64_t id;
    Spot at;
    Spot origin; // of a stick; it follows a thumb that goes past the rim
} Finger;

// Start from {0}. Places are in pixels.
typedef struct Fingers {
    Finger all[MAX_FINGERS];
    Spot screen; // its size
    bool has_stick;
    Rect widgets[MAX_WIDGETS_BY_STICK]; // on these, a finger is the pointer all the same

    // Since fingers_begin_frame.
    Spot orbit, pan;
    double zoom; // the logarithm of how much they have spread
} Fingers;

void fingers_begin_frame(Fingers *fingers, Spot screen, bool has_stick);
// Each returns the finger's role: FINGER_UP for one that is not followed. A second finger makes the pointer's a
// camera's too.
FingerRole fingers_press(Fingers *fingers, int64_t id, Spot at);
FingerRole fingers_move(Fingers *fingers, int64_t id, Spot to);
FingerRole fingers_lift(Fingers *fingers, int64_t id);

// The first that has the role, or NULL.
const Finger *fingers_find(const Fingers *fingers, FingerRole role);
// Of those that move the camera.
Spot fingers_middle(const Fingers *fingers);
// How far a stick goes from its origin.
double fingers_stick_reach(const Fingers *fingers);
// No longer than 1.
Spot fingers_stick(const Fingers *fingers);
