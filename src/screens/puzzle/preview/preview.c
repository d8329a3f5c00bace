#include "screens/puzzle/preview/preview.h"

// For so many frames the old roll stays on show and the new one is not interrupted, so that a drag never flickers.
enum { PATIENCE = 6 };

Preview preview_make(const Playfield *playfield) {
    Preview preview = {.attempt = attempt_create(playfield), .revision = -1};
    for (int i = 0; i < COUNT_OF(preview.trails); i++)
        preview.trails[i] = trail_create(playfield->level);
    preview.shown = preview.trails[0];
    trail_start(preview.shown, preview.attempt);
    return preview;
}

void preview_free(Preview *preview) {
    attempt_destroy(preview->attempt);
    for (int i = 0; i < COUNT_OF(preview->trails); i++)
        trail_destroy(preview->trails[i]);
    *preview = (Preview){0};
}

// False once every ball has ended, or the time is up.
static bool preview_has_more(const Attempt *attempt) {
    if (attempt->state.outcome == OUTCOME_TIMEOUT)
        return false;
    for (int i = 0; i < attempt->state.ball_count; i++)
        if (attempt->state.balls[i].phase != BALL_ENDED)
            return true;
    return false;
}

void preview_roll_on(Attempt *attempt) {
    if (attempt->state.outcome != OUTCOME_NONE && preview_has_more(attempt))
        attempt->state.outcome = OUTCOME_NONE;
}

static void start(Preview *preview, const Ground *edit, int revision) {
    ground_set_offsets(&preview->attempt->ground, edit->offsets);
    attempt_restart(preview->attempt);
    preview->working = preview->shown == preview->trails[0] ? preview->trails[1] : preview->trails[0];
    trail_start(preview->working, preview->attempt);
    preview->revision = revision;
    preview->running = true;
    preview->frames = 0;
}

bool preview_advance(Preview *preview, const Ground *edit, int revision) {
    Attempt *attempt = preview->attempt;
    if (revision != preview->revision && (!preview->running || preview->frames >= PATIENCE))
        start(preview, edit, revision);
    if (!preview->running)
        return false;
    int64_t limit = attempt->work + PREVIEW_WORK;
    int following = trail_work(attempt);
    for (; attempt->state.outcome == OUTCOME_NONE && attempt->work < limit; limit -= following) {
        attempt_tick(attempt);
        trail_follow(preview->working, attempt);
        preview_roll_on(attempt);
    }
    preview->running = attempt->state.outcome == OUTCOME_NONE;
    preview->frames++;
    if (!preview->running || preview->frames >= PATIENCE) {
        preview->shown = preview->working;
        preview->fault = preview->running ? (Fault){0} : fault_find(preview->shown, attempt->playfield);
    }
    return !preview->running;
}
