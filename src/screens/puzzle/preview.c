#include "screens/puzzle/preview.h"

#include "ground/surface.h"

// A tick costs one unit of work, and BLOB_WORK more for each blob.
enum { SLICE_WORK = 10000, BLOB_WORK = 2 };
// For so many slices the old roll stays on show and the new one is not interrupted, so that a drag never flickers.
enum { PATIENCE = 8 };

#define NOTICEABLE 0.002 // metres of changed height

Preview preview_make(const Playfield *playfield) {
    Preview preview = {.attempt = attempt_create(playfield), .revision = -1};
    for (int i = 0; i < 2; i++)
        preview.trails[i] = trail_create(playfield->level);
    preview.shown = preview.trails[0];
    return preview;
}

void preview_free(Preview *preview) {
    attempt_destroy(preview->attempt);
    for (int i = 0; i < 2; i++)
        trail_destroy(preview->trails[i]);
    *preview = (Preview){0};
}

static void start(Preview *preview, const Ground *edit, int revision) {
    ground_set_offsets(&preview->attempt->ground, edit->offsets);
    attempt_restart(preview->attempt);
    preview->working = preview->trails[preview->shown == preview->trails[0]];
    trail_start(preview->working, preview->attempt);
    preview->revision = revision;
    preview->running = true;
    preview->slices = preview->last_tick = 0;
}

static bool is_edited(const Ground *edit, Vec2 place) {
    return edit->bent > 0 &&
           fabs(surface_height(&edit->lattice, place) - surface_height(edit->rest, place)) > NOTICEABLE;
}

static void step(Preview *preview, const Ground *edit) {
    const AttemptState *state = &preview->attempt->state;
    attempt_tick(preview->attempt);
    trail_follow(preview->working, preview->attempt);
    bool is_lesson = *preview->attempt->playfield->level->lesson;
    if (!preview->last_tick && !is_lesson && state->tick % TRAIL_TICKS == 0 &&
        is_edited(edit, vec3_on_map(state->balls[0].at)))
        preview->last_tick = state->tick + PREVIEW_TICKS;
    preview->running = state->outcome == OUTCOME_NONE && state->tick != preview->last_tick;
}

int preview_advance(Preview *preview, const Ground *edit, int revision) {
    if (revision != preview->revision && (!preview->running || preview->slices >= PATIENCE))
        start(preview, edit, revision);
    int ticks = 0;
    for (int work = 0; preview->running && work < SLICE_WORK; ticks++) {
        step(preview, edit);
        work += 1 + BLOB_WORK * preview->attempt->state.blob_count;
    }
    preview->slices += preview->running;
    if (!preview->running || preview->slices >= PATIENCE)
        preview->shown = preview->working;
    return ticks;
}
