#include "game/pacer.h"

#include "base/maths.h"
#include "game/ticker.h"

#define RATE_SLACK 1.05 // a display that says 60 may make 59.94, or 60.5

double pacer_begin_frame(Pacer *pacer, double now) {
    double seconds = pacer->has_begun ? lesser(now - pacer->began, LONGEST_FRAME) : 0;
    pacer->has_begun = true;
    pacer->began = now;
    return seconds;
}

double pacer_rest(Pacer *pacer, double now, int frame_cap, int vsync_rate) {
    double period = 1.0 / frame_cap;
    double skipped = 0; // the time of the refreshes that are to show this frame again
    if (vsync_rate > 0) {
        int refreshes = int_max((int)(RATE_SLACK * vsync_rate / frame_cap), 1);
        skipped = (refreshes - 1.0) / vsync_rate;
        // The display sets the pace. This holds only where a driver promises v-sync and does not wait.
        period = refreshes / (RATE_SLACK * vsync_rate);
    }
    pacer->due = greater(pacer->due + period, pacer->began);
    return greater(pacer->due - now, skipped);
}
