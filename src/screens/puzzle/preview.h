// The coming roll, played through the real tick a slice at a time, until shortly after it first meets edited ground.
#pragma once

#include "view/trail.h"

enum { PREVIEW_TICKS = 3 * TICKS_PER_SECOND }; // after meeting the edit; a lesson shows the whole roll

typedef struct Preview {
    Attempt *attempt;
    Trail *shown;   // the newest that is worth showing; its outcome is none where it was cut short
    Trail *working; // may be the same, while a slow one grows
    Trail *trails[2];
    int revision; // of the edit that is being played
    bool running;
    int slices;    // spent on this roll so far
    int last_tick; // 0 until the ball has met the edit
} Preview;

Preview preview_make(const Playfield *playfield);
void preview_free(Preview *preview);

// Works for one slice, a millisecond or so however many blobs there are, and returns how many ticks that was.
// `edit` has no craters; a new `revision` says that it has changed.
int preview_advance(Preview *preview, const Ground *edit, int revision);
