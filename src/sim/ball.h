// A ball: all that changes about it as it rolls.
#pragma once

#include "sim/event.h"

typedef enum BallPhase {
    BALL_WAITING, // for its tee's delay; `at` is where it will start
    BALL_ROLLING, // or flying, or at rest: the only phase in which anything touches or hunts it
    BALL_IN_PIPE, // `at` is where it went in
    BALL_ENDED,   // it has an outcome
} BallPhase;

// The last barriers that it met, by which a squeeze is told from a bounce.
typedef struct Contacts {
    int tick;      // of the last
    Vec3 normal;   // likewise
    int push_tick; // of the last one that was moving, or 0
} Contacts;

typedef struct Ball {
    int index; // in the attempt's list, and of its tee
    BallPhase phase;
    Outcome outcome;

    Vec3 at, velocity;
    Vec3 spin;   // radians a second, about its own direction
    Vec3 normal; // of the ground under it
    bool grounded;
    double lift; // the speed, along the normal, that moving ground gives it

    // Each is an index, or -1.
    int pad, surface, cup, on_switch; // that it is on; if it has dropped, `cup` is where
    int pipe;                         // that it is in
    int eater;                        // the blob that ate it
    int under;                        // the sliding wall or arm that is passing over it

    bool is_clear;  // its last step ended in a tile with no thing near
    int until;      // the tick at which it leaves its tee or its pipe
    bool at_mouth;  // it came out of a pipe within reach of a mouth, and has not yet left
    int safe_until; // before this tick, nothing eats it
    Vec3 rest_at;   // where it has lingered since `rest_tick`
    int rest_tick;
    Contacts contacts;
} Ball;
