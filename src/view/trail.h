// What a roll leaves to be looked at: the ball's path, where the blobs went, and what happened on the way.
#pragma once

#include "sim/attempt.h"

enum { TRAIL_TICKS = 8, MAX_TRAIL_MARKS = 128, MAX_FOOTPRINTS = 2048 };

// Where a blob was when the ball came nearest to it.
typedef struct Encounter {
    BlobKind kind;
    Vec3 ball, blob;
    double gap; // on the map, between the ball and the blob's reach
    double reach;
    double speed, toughness; // m/s: the ball's, and what would pop the blob
    bool moved;              // the blob, from where it started
} Encounter;

typedef struct Footprint {
    BlobKind kind;
    Vec3 at;
} Footprint;

typedef struct Trail {
    Vec3 *path; // the ball's centre at the start, every TRAIL_TICKS ticks, and at the end
    int length, capacity;
    Outcome outcome;

    double cup_gap;   // on the map, from the cup's middle, at the nearest pass
    double cup_speed; // the ball's as it got there
    bool cup_flown;   // it was in the air there
    bool skipped;     // it rolled over the cup, too fast to drop

    int mark_count, footprint_count, blob_count;
    Event marks[MAX_TRAIL_MARKS]; // coins, pops and the bite
    Footprint footprints[MAX_FOOTPRINTS];
    Encounter encounters[MAX_BLOBS]; // by blob
    Vec3 last_prints[MAX_BLOBS];
} Trail;

// With room for the longest roll that the level allows, so that following one allocates nothing.
Trail *trail_create(const Level *level);
void trail_destroy(Trail *trail);

// Forgets the last roll. The ball must be on the tee.
void trail_start(Trail *trail, const Attempt *attempt);
// Call after every tick.
void trail_follow(Trail *trail, const Attempt *attempt);
