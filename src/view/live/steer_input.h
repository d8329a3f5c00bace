// Reads what a player asks of the ground. A live mode's camera looks north, so the screen's right and down are the
// map's east and south.
#pragma once

#include "game/game.h"
#include "live/steer.h"

// From every device together.
Steer steer_from_all(const Game *game, const Camera *camera, const Ball *ball);
Steer steer_from_mouse(const Game *game, const Camera *camera, const Ball *ball);
// From one gamepad, or half of the keyboard.
Steer steer_from_seat(const Game *game, ControllerId seat, const Ball *ball);

// How to lean and to heave, on the device last used.
void steer_prompts_draw(Game *game, Rect box, const char *heave_label);
