#include "game/resolution.h"

#include <stdbool.h>

#include "base/maths.h"

#define PERIOD 1.0 // frames are judged by their mean over so long
#define SLOW_FRAME (1.0 / 40)
#define CAP_SLACK 1.2 // times: a frame so much longer than the player wants is not yet slow
#define WORTH_IT 0.9  // a coarser picture must bring the frame's time down to this share
#define FIRST_HOLD 4.0
#define LONGEST_HOLD 120.0

static const double SHARES[] = {1, 0.75, 0.6, 0.5};

double resolution_share(const Resolution *resolution) {
    return SHARES[resolution->step];
}

static int judge_trial(Resolution *resolution, double frame_time, bool is_slow) {
    bool was_coarser = resolution->step > resolution->last_step;
    if (was_coarser ? frame_time < WORTH_IT * resolution->last_frame_time : !is_slow) {
        resolution->hold = was_coarser && !is_slow ? greater(resolution->patience, FIRST_HOLD) : 0;
        return resolution->step;
    }
    resolution->patience = clamp(2 * resolution->patience, FIRST_HOLD, LONGEST_HOLD);
    resolution->hold = resolution->patience;
    return resolution->last_step;
}

static void end_period(Resolution *resolution, double wanted) {
    double frame_time = resolution->seconds / resolution->frames;
    bool is_slow = frame_time > greater(SLOW_FRAME, CAP_SLACK * wanted);
    if (resolution->step != resolution->last_step) {
        resolution->step = judge_trial(resolution, frame_time, is_slow);
        resolution->last_step = resolution->step;
    } else if (resolution->hold <= 0) {
        resolution->step = int_clamp(resolution->step + (is_slow ? 1 : -1), 0, COUNT_OF(SHARES) - 1);
    }
    resolution->last_frame_time = frame_time;
}

void resolution_note_frame(Resolution *resolution, double seconds, double wanted) {
    resolution->hold -= seconds;
    resolution->seconds += seconds;
    resolution->frames++;
    if (resolution->seconds < PERIOD)
        return;
    end_period(resolution, wanted);
    resolution->seconds = 0;
    resolution->frames = 0;
}
