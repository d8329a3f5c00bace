// A roll as a series of samples: where each ball and each watched blob was, and how it moved.
#pragma once

#include "sim/attempt.h"

enum { SAMPLE_TICKS = 6, MAX_SAMPLES = 2400 };

#define SAMPLE_TIME (SAMPLE_TICKS * TICK)

// A ball or a blob, in one sample.
typedef struct Mover {
    Vec3 at, velocity;
    float reach;     // of a blob: a ball this near on the map touches it
    float toughness; // of a blob: a ball must be this fast
    int life;        // 0 while it is not there; else 1 for a ball, and for a blob the hits that it still takes
    bool grounded;   // of a ball
    bool is_guard;   // of a blob
} Mover;

typedef struct Track {
    Mover *movers; // by sample: the balls, then the watched blobs
    int ball_count, mover_count;
    int sample_count;
    int open_sample; // the first in which the cups are open, or -1
} Track;

static inline Mover *track_ball(const Track *track, int sample, int ball) {
    return &track->movers[sample * track->mover_count + ball];
}

static inline Mover *track_blob(const Track *track, int sample, int watched) {
    return track_ball(track, sample, track->ball_count + watched);
}
