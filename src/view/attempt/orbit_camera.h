// The camera in the player's hands: orbit, pan and zoom by mouse, keys and gamepad, all eased, with an opening flight
// and a way of following the ball that gives the player's own view back afterwards. Each frame: steer, follow, update.
#pragma once

#include "input/input.h"
#include "level/level.h"
#include "render/camera.h"
#include "save/settings.h"

typedef struct Orbit {
    Camera camera; // the one to draw and pick with
    Camera goal;   // the player's view; set it to send the camera somewhere
    Camera home;   // where ACTION_CAMERA_RESET goes; the goal keeps within a few of its distances
    Camera eased;  // on its way to the goal

    Camera flight_from;
    double flight;       // the share of the opening flight that is left
    double flight_speed; // in shares a second

    Vec3 subject, chased; // what is followed, and the same eased
    double closeness;     // the distance that the subject asks for
    bool follows;         // in this frame
    double following;     // eased, from 0 to 1
    double chase_distance;
} Orbit;

// How much the player moved the view in a frame.
typedef struct Steering {
    double turned; // radians
    double panned; // in distances from the target
    double zoomed; // the logarithm of the factor, without its sign
} Steering;

// The usual view of a whole level, in `fill` of a picture of that size in pixels.
Camera orbit_view_of(const Level *level, double width, double height, double fill);

Orbit orbit_make(Camera home);
// Starts close by the cup and sweeps out to the goal. Any press or turn of the wheel cuts it short.
void orbit_fly(Orbit *orbit, const Level *level);

// Reads GROUP_CAMERA. Unless `has_pointer`, as when it is on a panel, the mouse is ignored.
Steering orbit_steer(Orbit *orbit, const Input *input, const Settings *settings, bool has_pointer, double seconds);
// Turns the view as a drag by so many pixels would, for a screen that lets another button do so.
Steering orbit_drag(Orbit *orbit, const Settings *settings, Spot motion);
// For this frame, leans toward a place from at most `distance` away, and keeps it on the screen whatever its speed.
void orbit_follow(Orbit *orbit, Vec3 place, double distance);
// Pans the player's view no more than it takes to bring a place well onto the screen.
void orbit_reveal(Orbit *orbit, Vec3 place);
// The size is the target's, in pixels.
void orbit_update(Orbit *orbit, double width, double height, double seconds);
// Whether the camera has come to rest at the player's view.
bool orbit_is_still(const Orbit *orbit);

// The direction on the map that looks like so far right and so far up on the screen.
Vec2 orbit_heading(const Orbit *orbit, double right, double up);
