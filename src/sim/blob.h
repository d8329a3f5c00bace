// A blob: all that changes about it in an attempt.
#pragma once

#include "level/things.h"

// Checksums hold these numbers, so a new one goes last.
typedef enum BlobPhase {
    PHASE_WALKING, // or standing
    PHASE_HUNTING,
    PHASE_STALLED, // it wants to go on, but a slope, a wall or the edge stops it
    PHASE_SLIDING,
    PHASE_SPRINGING, // a splitter's half, which cannot yet eat, pop or merge
    PHASE_FALLING,
    PHASE_LIT,    // a bomber that a blast has reached
    PHASE_CRATER, // a bomber that has exploded; `at` is the crater's middle
    PHASE_GONE,   // popped, or merged into another
} BlobPhase;

// It keeps its place in the attempt's list to the end, and the level's own come first, in order.
typedef struct Blob {
    BlobKind kind;
    BlobPhase phase;
    int age;   // ticks in this phase, counted while springing, falling, lit or digging
    int spawn; // the level's blob that it is, or came from
    int body;  // into the playfield's bodies
    Vec3 at;   // its feet
    Vec3 velocity;
    Vec2 facing; // of length 1
    double size;
    double toughness, speed, climb; // m/s, m/s, rise per metre
    int waypoint, way;              // the stop of its path that it walks to, `at` being 0, and +1 or -1 for the next

    bool is_guard;
    bool is_boss;      // it never merges
    int hits;          // that it still takes to pop
    int bounces_until; // the tick before which a boss that was hit bounces the ball

    Vec2 mound_at;      // of a mole's mound, as the ground has it
    double mound_share; // of its full height
} Blob;

static inline const BlobKindRow *blob_kind(const Blob *blob) {
    return &BLOB_KINDS[blob->kind];
}

static inline bool blob_has_body(const Blob *blob) {
    return blob->phase != PHASE_CRATER && blob->phase != PHASE_GONE;
}

// Whether it can eat, be struck and merge.
static inline bool blob_is_active(const Blob *blob) {
    return blob->phase == PHASE_WALKING || blob->phase == PHASE_HUNTING || blob->phase == PHASE_STALLED ||
           blob->phase == PHASE_SLIDING;
}
