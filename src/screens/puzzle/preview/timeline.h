// The scene as it will stand at any tick of the coming roll, for the slider.
#pragma once

#include "sim/attempt.h"

typedef struct Timeline {
    Attempt *attempt; // at the tick that was sought, or on its way there
    int revision;     // of the edit that it has
    char *snapshots;  // one each `interval` ticks, from the start
    size_t snapshot_size;
    int snapshot_count;
    int interval;
} Timeline;

Timeline timeline_make(const Playfield *playfield);
void timeline_free(Timeline *timeline);

// Does at most a frame's work toward that tick, or the end of the roll if that comes first.
// A new `revision` says that `edit` has changed.
void timeline_seek(Timeline *timeline, const Ground *edit, int revision, int tick);
