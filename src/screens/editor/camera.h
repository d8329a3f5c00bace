// The editor's view of its level.
#pragma once

#include "game/game.h"
#include "view/attempt/orbit_camera.h"

// Start from {0}, and update before any other call.
typedef struct EditorCamera {
    Orbit orbit;
    bool from_above;
    bool is_turning; // by a drag that found no knob
} EditorCamera;

// By the player's input. Unless `has_pointer`, the mouse is ignored. `keeps_height` leaves Shift and Ctrl to a tool.
void editor_camera_steer(EditorCamera *camera, const Game *game, bool has_pointer, bool keeps_height, double seconds);
// Shows the whole level again, at a slant or from straight above.
void editor_camera_go_home(EditorCamera *camera, const Game *game, const Level *level, bool from_above);
// When every place of the level has moved so far: the island stays where it is on the screen.
void editor_camera_shift(EditorCamera *camera, Vec2 shift);
// Each frame. A window of a new size shows the whole level again.
void editor_camera_update(EditorCamera *camera, const Game *game, const Level *level, double seconds);
