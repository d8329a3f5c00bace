// An aim asks one ball to meet one target. Read off a track, it becomes a few linear demands on how the ball passes.
#pragma once

#include "solve/search/targets.h"
#include "solve/search/track.h"

enum { MAX_DEMANDS = 14 }; // of one aim

typedef struct Aim {
    Target target;
    int number; // among the targets, or -1 for a mere waypoint
    int ball;
    int life; // that a blob has when it is to be struck
} Aim;

// How a ball passes a target.
typedef struct Passing {
    double off;    // metres from it, along the reading's axis
    double beside; // metres across that axis, if the ball turns back or stops; else 0
    double extra;  // by the target: height over a floating beacon, speed at a cup, speed lacking at a blob
} Passing;

// weights . passing <= bound
typedef struct Demand {
    Passing weights;
    double bound;
    double slack; // the most of the bound that may be given up for safety
} Demand;

typedef struct Reading {
    bool is_moot;  // there is nothing to measure: the blob is gone already, or the ball is
    bool passes;   // the ball goes by, rather than stopping or turning back
    int sample;    // of the nearest approach
    double ahead;  // seconds from that sample to the approach itself
    Vec2 axis;     // on the map, of length 1
    double radius; // within which it must pass
    double toll;   // metres to add to its miss, for what no demand says
    Passing passing;
} Reading;

// The ball's approach from that sample on: the first that meets the target, else the nearest.
Reading aim_read(const Aim *aim, const Track *track, int from);
// The passing in a slightly different roll, at the same moment and in the same frame. False if it has none.
bool aim_read_again(const Aim *aim, const Reading *reading, const Track *track, Passing *passing);
// Always the same number for one aim, which it returns.
int aim_demands(const Aim *aim, const Reading *reading, Demand *demands);
// In metres; 0 if the aim is met.
double aim_miss(const Aim *aim, const Reading *reading);

static inline double passing_dot(Passing a, Passing b) {
    return a.off * b.off + a.beside * b.beside + a.extra * b.extra;
}
