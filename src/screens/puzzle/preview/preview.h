// The coming roll, whole, played through the real tick. All but the heaviest are done in the frame of the edit.
#pragma once

#include "screens/puzzle/preview/fault.h"

enum { PREVIEW_WORK = 5000000 }; // the most for one frame, in the units of an attempt's `work`

typedef struct Preview {
    Attempt *attempt;
    Trail *shown;   // the newest that is worth showing
    Trail *working; // may be the same, while a slow one grows
    Trail *trails[2];
    Fault fault;  // of the roll that is shown, once that is whole
    int revision; // of the edit that is being played
    bool running;
    int frames; // spent on this roll so far
} Preview;

Preview preview_make(const Playfield *playfield);
void preview_free(Preview *preview);

// Does a frame's work, and returns whether that finished a roll. A new `revision` says that `edit` has changed.
bool preview_advance(Preview *preview, const Ground *edit, int revision);

// Whether what is shown is the whole roll of that revision.
static inline bool preview_is_ready(const Preview *preview, int revision) {
    return !preview->running && preview->revision == revision;
}

// An attempt ends with the first ball that is lost. Call this after each tick to see where the others would have gone.
void preview_roll_on(Attempt *attempt);
