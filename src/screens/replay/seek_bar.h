// The bar along which a replay is sought, and the index that makes seeking quick.
#pragma once

#include "platform/jobs/job.h"
#include "replay/seek_index.h"
#include "view/live/replay_view.h"

typedef struct SeekBar {
    const Replay *replay;
    SeekIndex *index;
    Job *indexing; // owns the index until it is NULL
    int wanted;    // the tick that the player asked for, or -1
    bool is_held;
} SeekBar;

// The replay must outlive it.
SeekBar seek_bar_make(const Replay *replay);
void seek_bar_free(SeekBar *bar);

void seek_bar_ask(SeekBar *bar, int tick);
// The tick that it shows: the one asked for, until the view is there.
int seek_bar_tick(const SeekBar *bar, const ReplayView *view);
// Brings the view to the tick asked for, as far as a frame has time. Returns whether the view may play on.
bool seek_bar_update(SeekBar *bar, ReplayView *view);
void seek_bar_draw(SeekBar *bar, Game *game, Rect box, const ReplayView *view);
