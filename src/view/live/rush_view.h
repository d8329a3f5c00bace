// A run of Rush on show, whoever plays it: its camera, its clock and its map.
#pragma once

#include "rush/rush.h"
#include "view/live/live_view.h"

LiveView rush_view_make(Game *game, const Rush *rush);
// After each tick.
void rush_view_notice(LiveView *view, const Rush *rush);
// After the frame's ticks. It moves the camera; the attempt view's frame is the caller's to end.
void rush_view_follow(LiveView *view, const Rush *rush, double seconds);
void rush_view_draw(LiveView *view, const Rush *rush, const Camera *camera);
// Pins on the tee and the cup, for a view of the whole course.
void rush_view_mark_ends(const LiveView *view, const Rush *rush, const Camera *camera);
void rush_view_draw_hud(const LiveView *view, const Rush *rush, const Camera *camera);

Colour rush_medal_colour(RushMedal medal);
// The three medals with their times, side by side. Those that `best` (0 for none) has not earned are dim.
void rush_medals_draw(Game *game, Rect row, double gold, double best);
