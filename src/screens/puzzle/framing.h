// Keeps the camera's home view on the whole hole, as large as fits in the room that the HUD leaves.
#pragma once

#include "render/canvas/canvas.h"
#include "sim/attempt.h"
#include "view/attempt/orbit_camera.h"

// Start from {0}.
typedef struct Framing {
    bool flies;    // the first view is reached by a fly-over
    bool is_stale; // set it when the level changes
    Rect room;     // that the home view was made for, in pixels
} Framing;

// `room` is in canvas units. A view that the player has not moved goes along to a new home.
void framing_update(Framing *framing, Orbit *orbit, const Attempt *attempt, const Canvas *canvas, Rect room);
