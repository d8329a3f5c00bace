// The puzzle screen: sculpt, release, retry.
#pragma once

#include "screens/routes.h"

// For pictures and measurements: a Course screen that rolls by itself.
typedef struct Rehearsal {
    double at;    // seconds into the roll at which it stands still, or below 0 to stay sculpting
    bool repeats; // instead, it rolls again and again
} Rehearsal;

void puzzle_rehearse(Game *game, PuzzleOptions options, Rehearsal rehearsal);
