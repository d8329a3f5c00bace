// What a ball may be steered at: the goals that it must meet, and the things that may help it on its way.
#pragma once

#include "solve/search/detours.h"

enum { MAX_WATCHED_BLOBS = 16, MAX_HELPERS_OF_A_KIND = 8 };
enum { MAX_GOALS = MAX_BEACONS + MAX_WATCHED_BLOBS };
enum { MAX_TARGETS = MAX_GOALS + MAX_CUPS + 4 * MAX_HELPERS_OF_A_KIND };

typedef enum TargetKind { TARGET_BEACON, TARGET_BLOB, TARGET_CUP, TARGET_PLACE } TargetKind;

typedef struct Target {
    TargetKind kind;
    int index; // of a beacon, in the level; of a blob, among those watched
    Vec3 at;   // where a blob starts
    double radius;
    bool floats;
    int ball;       // the only one that it serves, from 1; 0 for any
    uint32_t fuses; // of a guard: a bit for each watched blob whose blast reaches it, perhaps by way of others
    double chance;  // that a route tries it, if it is only a helper
} Target;

// Beacons and guards come first, then cups, then helpers.
typedef struct Targets {
    Target items[MAX_TARGETS];
    int goal_count, first_helper, count;
    int watched[MAX_WATCHED_BLOBS];         // into an attempt's blobs
    int watched_targets[MAX_WATCHED_BLOBS]; // likewise, into `items`
    int watched_count;
    Detours detours; // a layer for each target
} Targets;

Targets targets_make(const Playfield *playfield);
void targets_free(Targets *targets);
