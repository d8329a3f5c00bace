// A game of Arcade on show, whoever plays it: its camera, its signs and its HUD.
#pragma once

#include "arcade/arcade.h"
#include "view/live/live_view.h"

LiveView arcade_view_make(Game *game, const Arcade *arcade);
// At first, after each tick, and after the game has moved to another island.
void arcade_view_notice(LiveView *view, const Arcade *arcade);
// After the frame's ticks. It moves the camera; the attempt view's frame is the caller's to end.
void arcade_view_follow(LiveView *view, const Arcade *arcade, double seconds);
void arcade_view_draw(LiveView *view, const Arcade *arcade, const Camera *camera);
void arcade_view_draw_hud(const LiveView *view, const Arcade *arcade, const Camera *camera);
