// How large things are, in metres, for drawing and placing them. The simulation reads these from its version of the
// rules instead, and a test holds the newest version to them.
#pragma once

#define BALL_RADIUS 0.15
#define TOP_SPEED 40.0 // m/s
#define CUP_RADIUS 0.35
#define WALL_HEIGHT 0.5
#define WALL_HALF_WIDTH 0.06
#define COIN_HOVER 0.3   // of its centre, over the ground
#define BLOB_RADIUS 0.45 // on the map, at size 1
#define PIPE_RADIUS 0.5
#define SWITCH_RADIUS 0.5
