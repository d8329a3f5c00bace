#include "replay/seek_index.h"

#include "base/memory.h"

enum { LEAST_SPACING = 2 * TICKS_PER_SECOND, TICKS_A_STEP = 200 };
#define WORK_A_STEP 2e6 // see Attempt.work

SeekIndex *seek_index_create(const Replay *replay) {
    SeekIndex *index = NEW(SeekIndex, 1);
    index->playback = playback_start(replay);
    index->spacing = int_max(replay->ticks / MAX_KEYFRAMES + 1, LEAST_SPACING);
    index->keyframes[index->keyframe_count++] = playback_save(&index->playback);
    return index;
}

void seek_index_destroy(SeekIndex *index) {
    if (!index)
        return;
    for (int i = 0; i < index->keyframe_count; i++)
        keyframe_free(&index->keyframes[i]);
    playback_free(&index->playback);
    free(index);
}

static void note_highlights(SeekIndex *index) {
    const Attempt *attempt = index->playback.attempt;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        bool has_dropped = event->type == EVENT_BALL_END && event->outcome == OUTCOME_HOLED;
        if ((has_dropped || event->type == EVENT_BEACON) && index->highlight_count < MAX_HIGHLIGHTS)
            index->highlights[index->highlight_count++] = (Highlight){index->playback.tick, event->ball};
    }
}

bool seek_index_step(SeekIndex *index) {
    Playback *playback = &index->playback;
    int64_t work_before = playback->attempt->work;
    for (int i = 0; i < TICKS_A_STEP && (double)(playback->attempt->work - work_before) < WORK_A_STEP; i++) {
        if (!playback_tick(playback) || playback->drifted) {
            playback_free(playback);
            return true;
        }
        note_highlights(index);
        if (playback->tick % index->spacing == 0 && playback->tick < playback->replay->ticks)
            index->keyframes[index->keyframe_count++] = playback_save(playback);
    }
    return false;
}

void seek_index_approach(const SeekIndex *index, Playback *playback, int tick) {
    const Keyframe *keyframe = &index->keyframes[int_clamp(tick / index->spacing, 0, index->keyframe_count - 1)];
    if (playback->tick > tick || playback->tick < keyframe->tick)
        playback_restore(playback, keyframe);
}
