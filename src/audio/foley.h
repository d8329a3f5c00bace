// Decides what is heard: which sounds an event or a state brings, how loud, how high and from which side.
// It knows no device and no clock.
#pragma once

#include "audio/bank.h"
#include "base/random.h"

enum { MAX_SHOTS = 32 };

typedef struct Shot {
    Sound sound;
    Tone tone;
} Shot;

// Start from {0}.
typedef struct Foley {
    double now; // seconds, set by the caller
    Vec3 eye, target;

    // What is to be played. The caller takes it and clears it.
    Shot shots[MAX_SHOTS];
    int shot_count;
    Tone loops[LOOP_COUNT]; // silent where the gain is 0

    Random random;
    double busy_until[SOUND_COUNT];
    double coin_run_ends, next_step, next_call;
    int coin_run;
    int tick, blob_count; // of the attempt as last followed
    uint8_t phases[MAX_BLOBS];
} Foley;

void foley_cue(Foley *foley, Cue cue, int step);
void foley_event(Foley *foley, const Event *event);
void foley_follow(Foley *foley, const AttemptState *state);
void foley_creak(Foley *foley, Vec3 at, double speed);
