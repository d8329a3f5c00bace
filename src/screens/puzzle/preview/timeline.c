#include "screens/puzzle/preview/timeline.h"

#include "base/memory.h"
#include "screens/puzzle/preview/preview.h"

enum { MAX_SNAPSHOTS = 64 };

Timeline timeline_make(const Playfield *playfield) {
    size_t size = attempt_snapshot_size(playfield);
    return (Timeline){.attempt = attempt_create(playfield),
                      .revision = -1,
                      .snapshots = NEW(char, (MAX_SNAPSHOTS * size)),
                      .snapshot_size = size,
                      .interval = ticks_in(playfield->level->time_limit) / MAX_SNAPSHOTS + TICKS_PER_SECOND / 4};
}

void timeline_free(Timeline *timeline) {
    attempt_destroy(timeline->attempt);
    free(timeline->snapshots);
    *timeline = (Timeline){0};
}

static char *snapshot_at(const Timeline *timeline, int index) {
    return timeline->snapshots + (size_t)index * timeline->snapshot_size;
}

static void save_if_due(Timeline *timeline) {
    if (timeline->attempt->state.tick == timeline->snapshot_count * timeline->interval &&
        timeline->snapshot_count < MAX_SNAPSHOTS)
        attempt_save(timeline->attempt, snapshot_at(timeline, timeline->snapshot_count++));
}

void timeline_seek(Timeline *timeline, const Ground *edit, int revision, int tick) {
    Attempt *attempt = timeline->attempt;
    if (revision != timeline->revision) {
        ground_set_offsets(&attempt->ground, edit->offsets);
        attempt_restart(attempt);
        timeline->revision = revision;
        timeline->snapshot_count = 0;
        save_if_due(timeline);
    }
    int nearest = int_min(tick / timeline->interval, timeline->snapshot_count - 1);
    if (tick < attempt->state.tick || nearest * timeline->interval > attempt->state.tick)
        attempt_restore(attempt, snapshot_at(timeline, nearest));
    int64_t limit = attempt->work + PREVIEW_WORK;
    while (attempt->state.tick < tick && attempt->state.outcome == OUTCOME_NONE && attempt->work < limit) {
        attempt_tick(attempt);
        preview_roll_on(attempt);
        save_if_due(timeline);
    }
}
