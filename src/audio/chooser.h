// Decides what is heard: which sounds an event or a state brings, how loud, how high and from which side.
// It knows no device and no clock.
#pragma once

#include "audio/sounds.h"
#include "base/random.h"

enum { MAX_REQUESTS = 32 };

typedef struct Request {
    Sound sound;
    Tone tone;
} Request;

// Start from {0}.
typedef struct Chooser {
    double now; // seconds, as the last frame ended
    Vec3 eye, target;

    // What is to be played. The caller takes it and clears it.
    Request requests[MAX_REQUESTS];
    int request_count;
    Tone loops[LOOP_COUNT]; // silent where the gain is 0

    Random random;
    double busy_until[SOUND_COUNT];
    double coin_run_ends, next_step, next_call;
    int coin_run;
    int tick, blob_count; // of the attempt as last followed
    uint8_t phases[MAX_BLOBS];
    int surfaces[MAX_TEES]; // that each ball last rolled on
    World world;
    int beacons_lit;
    Vec3 door_at; // of the last that moved

    Vec3 creak_at;
    double creak_in_frame, creak_speed; // m/s: as told in this frame, and smoothed
} Chooser;

void chooser_cue(Chooser *chooser, Cue cue, int step);
void chooser_event(Chooser *chooser, const Event *event);
void chooser_follow(Chooser *chooser, const Attempt *attempt);
void chooser_creak(Chooser *chooser, Vec3 at, double speed);
// `now` is in seconds, on any steady clock.
void chooser_end_frame(Chooser *chooser, double now);
