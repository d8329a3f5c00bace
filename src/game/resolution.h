// Chooses the scene's resolution from how long frames take. While they are slow it gives way, as far as that helps, and
// it tries the next finer one again now and then. Times are in seconds.
#pragma once

// Start from {0}.
typedef struct Resolution {
    int step;      // 0 is the window's own; each further one is coarser
    int last_step; // in the last period: if it differs, this period is a trial
    double last_frame_time;
    double hold;     // how long until the next trial
    double patience; // the hold after a trial that failed; it doubles with each

    double seconds; // of this period so far
    int frames;
} Resolution;

// After each frame. `wanted` is the shortest time that the player's settings let a frame take.
void resolution_note_frame(Resolution *resolution, double seconds, double wanted);
// Of the window's pixels along each side.
double resolution_share(const Resolution *resolution);
