// What the picture remembers of a ball from frame to frame: how it has turned, and the trail that it leaves.
#pragma once

#include "render/mesh/solids.h"
#include "render/scene/moment.h"

enum { TRACK_PLACES = 20 };

typedef struct BallTrack {
    Placement turn;            // its axes, of length 1
    int tick;                  // when it was last followed
    Vec3 places[TRACK_PLACES]; // where it has been, the newest first
    int length;
    int place_tick; // of the newest
    int passed;     // how many places there have ever been
} BallTrack;

BallTrack ball_track_make(void);
// Once a frame.
void ball_track_follow(BallTrack *track, const AttemptState *state, int index);
void ball_track_add_trail(const BallTrack *track, Sprites *sprites, const Viewpoint *view, const Moment *moment,
                          int index);
