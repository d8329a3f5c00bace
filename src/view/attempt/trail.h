// What a roll leaves to be looked at: each ball's path, what happened on the way, and how near it came to each goal.
#pragma once

#include "sim/attempt.h"

enum { TRAIL_TICKS = 8, MAX_TRAIL_MARKS = 256, MAX_FOOTPRINTS = 2048 };

typedef enum Travel { TRAVEL_ABSENT, TRAVEL_ROLLING, TRAVEL_FLYING } Travel; // absent: waiting, or in a pipe

// A sample at the start, one every TRAIL_TICKS ticks, and one at the ball's end.
typedef struct BallPath {
    Vec3 *places; // of its centre
    Travel *travels;
    int length;
    Outcome outcome;
    int end_tick;
    int last_over_land; // the sample at which a ball that fell left the island; for any other, the last
} BallPath;

// The nearest that a ball came to something.
typedef struct Approach {
    double gap; // metres still to go; 0 or less if it got there, and INFINITY if no ball that could serve has rolled
    int ball;
    int tick;
    Vec3 from; // the ball's centre
    Vec3 to;   // the thing's middle
    double speed;
    bool flying; // the ball
    bool floats; // the thing, so that heights count in the gap
} Approach;

typedef struct Encounter {
    Approach nearest; // for a boss, since its last blow
    Approach blast;   // the nearest that spared it: `from` is the bomber, and the gap is from the blast's edge
    int resumes;      // the tick from which it is measured
    BlobKind kind;
    double reach;    // of its body, on the map
    bool moved;      // from where it started
    bool keeps_shut; // it is a guard, and has not been popped
} Encounter;

typedef struct Footprint {
    BlobKind kind;
    Vec3 at;
} Footprint;

// An event worth showing.
typedef struct Mark {
    Event event;
    int tick;
    int goal; // its place among the goals that were met, from 1; 0 if it is none
    int door; // the shut one that the ball ran into, or -1
} Mark;

typedef struct Trail {
    int ball_count;
    BallPath paths[MAX_TEES];
    int capacity;    // of each list of samples
    int ticks;       // that were followed
    double *watched; // by sample: the seconds that it takes to watch so far, with crawls sped up
    Result result;   // as of the first outcome. Other balls may have been followed beyond it
    Outcome outcome; // the same as the result's
    int last_ball;   // that brought it

    int open_tick;                     // at which the cups opened; -1 while they are shut
    Approach cups[MAX_TEES][MAX_CUPS]; // by ball and cup; since they opened, once they have
    Approach shut_cups[MAX_TEES];      // by ball: to any of its cups, before they opened
    uint32_t beacons_lit;
    Approach beacons[MAX_BEACONS];
    Approach pipes[MAX_PIPES];
    Approach switches[MAX_SWITCHES];

    int goal_count;
    int mark_count;
    Mark marks[MAX_TRAIL_MARKS];
    int last_bounce[MAX_TEES]; // the tick of each ball's latest mark of a bounce

    int blob_count;
    Encounter encounters[MAX_BLOBS]; // by blob
    int footprint_count;
    Footprint footprints[MAX_FOOTPRINTS];
    Vec3 last_prints[MAX_BLOBS];
} Trail;

// With room for the longest roll that the level allows, so that following one allocates nothing.
Trail *trail_create(const Level *level);
void trail_destroy(Trail *trail);

// Forgets the last roll. The balls must be on their tees.
void trail_start(Trail *trail, const Attempt *attempt);
// Call after every tick.
void trail_follow(Trail *trail, const Attempt *attempt);
// What that costs a tick, on average, in the units of an attempt's `work`.
int trail_work(const Attempt *attempt);

// Where a ball is at a tick, which may have a fraction. False if it is not on show then.
bool trail_place_at(const Trail *trail, int ball, double tick, Vec3 *place);
// From ticks to seconds of watching and back, each held to the trail's length.
double trail_seconds_at(const Trail *trail, double tick);
double trail_tick_at(const Trail *trail, double seconds);
