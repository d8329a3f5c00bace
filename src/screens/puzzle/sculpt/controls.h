// Turns the mouse, keys and the gamepad into sculpting.
#pragma once

#include "game/game.h"
#include "screens/puzzle/command.h"
#include "screens/puzzle/sculpt/sculpt.h"
#include "solve/hint.h"
#include "view/attempt/knobs.h"
#include "view/attempt/orbit_camera.h"

typedef struct SculptControls {
    // Borrowed.
    Game *game;
    Sculpt *sculpt;
    Orbit *orbit;

    Knobs knobs;
    bool has_chosen; // the picked point is under the pointer, in hand, or the keys' choice
    bool dragging;   // the left button holds a knob
    bool turning;    // or the view
    KnobDrag drag;
    Vec2 grabbed_place; // on the map
    int grabbed_at;     // centimetres
    double nudge_time;  // for which a key has been held
    double nudged;      // centimetres that keys or the wheel have added since the grab
    double moved;       // metres by which the held knob rose in this frame
} SculptControls;

SculptControls controls_make(Game *game, Sculpt *sculpt, Orbit *orbit);

// Moves the camera, in any phase.
// Returns the radians by which the player turned the view.
double controls_steer(SculptControls *controls, double seconds);
// While sculpting. A drag clings to the height of the `hint`, unless that is NULL.
void controls_sculpt(SculptControls *controls, PuzzleCommand command, const Hint *hint, double seconds);
// Eases the knobs in or out.
void controls_animate(SculptControls *controls, bool sculpting, double seconds);
// Ends any hold, keeping what it did or taking it back.
void controls_let_go(SculptControls *controls);
void controls_cancel(SculptControls *controls);

static inline KnobSource controls_knob_source(const SculptControls *controls) {
    const Sculpt *sculpt = controls->sculpt;
    return (KnobSource){&sculpt->ground->lattice, sculpt->level->ranges, sculpt->ground->offsets, false};
}
