// Decides how long a frame counts for, and how long to rest before the next. Times are in seconds.
#pragma once

#include <stdbool.h>

// Start from {0}.
typedef struct Pacer {
    bool has_begun;
    double began; // the latest frame
    double due;   // the next
} Pacer;

// Returns the time since the last frame began; a stall counts as one slow frame.
double pacer_begin_frame(Pacer *pacer, double now);
// Once the frame has been shown. `vsync_rate` is the display's, or 0 without v-sync. With it, the cap yields to the
// next rate at which every frame lasts a whole number of refreshes.
double pacer_rest(Pacer *pacer, double now, int frame_cap, int vsync_rate);
