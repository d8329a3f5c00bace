#include "screens/replay/seek_bar.h"

#include "game/journal.h"

#define FRAME_SHARE 0.05 // seconds
enum { TICKS_AT_ONCE = 30 };

static bool index_step(void *index) {
    return seek_index_step(index);
}

SeekBar seek_bar_make(const Replay *replay) {
    SeekIndex *index = seek_index_create(replay);
    return (SeekBar){.replay = replay, .index = index, .indexing = job_start_steps(index_step, index), .wanted = -1};
}

void seek_bar_free(SeekBar *bar) {
    job_end(bar->indexing);
    seek_index_destroy(bar->index);
}

void seek_bar_ask(SeekBar *bar, int tick) {
    bar->wanted = int_clamp(tick, 0, bar->replay->ticks);
}

int seek_bar_tick(const SeekBar *bar, const ReplayView *view) {
    return bar->wanted >= 0 ? bar->wanted : view->playback.tick;
}

// Until the index is whole, the only keyframe to be had is the start.
static void approach(const SeekBar *bar, Playback *playback) {
    if (!bar->indexing) {
        seek_index_approach(bar->index, playback, bar->wanted);
    } else if (playback->tick > bar->wanted) {
        playback_free(playback);
        *playback = playback_start(bar->replay);
    }
}

bool seek_bar_update(SeekBar *bar, ReplayView *view) {
    Playback *playback = &view->playback;
    if (bar->indexing && job_is_done(bar->indexing)) {
        job_end(bar->indexing);
        bar->indexing = NULL;
        journal("replay indexed");
    }
    if (bar->wanted == playback->tick)
        bar->wanted = -1;
    if (bar->wanted < 0)
        return !bar->is_held;
    approach(bar, playback);
    double deadline = clock_seconds() + FRAME_SHARE;
    bool goes_on = true;
    while (goes_on && playback->tick < bar->wanted &&
           (playback->tick % TICKS_AT_ONCE != 0 || clock_seconds() < deadline))
        goes_on = playback_tick(playback);
    replay_view_skip(view, 0);
    if (!goes_on || playback->tick == bar->wanted) {
        bar->wanted = -1;
        journal("sought tick %d", playback->tick);
    }
    return false;
}

static void draw_highlights(const SeekBar *bar, Canvas *canvas, Rect track) {
    for (int i = 0; !bar->indexing && i < bar->index->highlight_count; i++) {
        Highlight highlight = bar->index->highlights[i];
        Spot at = {track.x + track.w * highlight.tick / bar->replay->ticks, track.y - 6};
        canvas_disc(canvas, at, 3, bar->replay->players > 1 ? numbered_ball(highlight.ball)->colour : UI_GOLD);
    }
}

void seek_bar_draw(SeekBar *bar, Game *game, Rect box, const ReplayView *view) {
    Rect track = rect_centred(box, box.w - 20, 10);
    Touch touch = ui_touch(game->ui, box, "seek", false);
    bar->is_held = touch.held;
    if (touch.held || touch.pressed)
        seek_bar_ask(bar, round_to_int(clamp((ui_pointer(game->ui).x - track.x) / track.w, 0, 1) * bar->replay->ticks));
    double share = (double)seek_bar_tick(bar, view) / int_max(bar->replay->ticks, 1);
    ui_meter(game->ui, track, share, UI_GREEN);
    draw_highlights(bar, game->canvas, track);
    canvas_disc(game->canvas, (Spot){track.x + share * track.w, rect_middle(track).y}, 9 + 3 * touch.glow, UI_INK);
}
