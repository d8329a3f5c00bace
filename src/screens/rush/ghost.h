// The best run of a course, to race against: where its ball was at each moment, and when it lit each beacon.
#pragma once

#include "replay/playback.h"
#include "view/live/live_view.h"

// Start from {0}, which is no ghost. It must not move once it has a run.
typedef struct Ghost {
    Replay replay;
    Playback playback; // kept ahead of the race, a little in each frame
    Vec3 *path;        // at every steer; y is the height over the ground, or below 0 while the ball is away
    int length;
    int splits[MAX_BEACONS];
} Ghost;

// Takes over the replay of a finished run.
void ghost_set(Ghost *ghost, Replay replay);
// Takes the run in that file, if there is one and it is of this level as it now is.
void ghost_load(Ghost *ghost, const char *path, const Level *level);
void ghost_free(Ghost *ghost);

// Once a frame: puts it into the picture as it was at the run's tick.
void ghost_show(Ghost *ghost, const Rush *rush, AttemptView *view);

static inline bool ghost_exists(const Ghost *ghost) {
    return ghost->path != NULL;
}
