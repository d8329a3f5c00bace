// Keyframes all along a replay, so that a playback reaches any tick quickly. It is built in steps, by playing the
// replay once.
#pragma once

#include "replay/playback.h"

enum { MAX_KEYFRAMES = 64, MAX_HIGHLIGHTS = 128 };

// A ball dropped, or a beacon was lit.
typedef struct Highlight {
    int tick;
    int ball;
} Highlight;

typedef struct SeekIndex {
    Playback playback; // while it is built
    int spacing;       // ticks
    int keyframe_count;
    Keyframe keyframes[MAX_KEYFRAMES];
    int highlight_count;
    Highlight highlights[MAX_HIGHLIGHTS];
} SeekIndex;

// The replay must outlive it.
SeekIndex *seek_index_create(const Replay *replay);
void seek_index_destroy(SeekIndex *index);
// A few milliseconds of the work. True once the index is whole.
bool seek_index_step(SeekIndex *index);

// Restores the last keyframe at or before the tick, unless the playback is already between that and the tick.
// The caller ticks it the rest of the way.
void seek_index_approach(const SeekIndex *index, Playback *playback, int tick);
