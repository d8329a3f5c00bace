// A replay on show, whatever its mode. The viewer and the maker of clips both play through it.
#pragma once

#include "replay/playback.h"
#include "view/live/live_view.h"
#include "view/live/score_sheet.h"

// It must not move once it has started.
typedef struct ReplayView {
    Playback playback;
    LiveView live; // of a puzzle, only its attempt view and its camera are used
    bool ended;
} ReplayView;

// From the first tick. The view is zeroed, or has been started before. The replay must outlive it.
void replay_view_start(ReplayView *view, Game *game, const Replay *replay, bool is_silent);
void replay_view_free(ReplayView *view);

// Runs that many ticks with no effects and no sound. Call it, if only with 0, after moving the playback by other means.
void replay_view_skip(ReplayView *view, int ticks);
// Runs a frame's ticks at `speed` times real time. The caller then ends the frame of `live.view` with its camera.
void replay_view_advance(ReplayView *view, double seconds, double speed);
// The mode's usual one, for the game's target.
Camera replay_view_camera(const ReplayView *view);
Tune replay_view_tune(const ReplayView *view);
// It is empty for a mode whose HUD shows the parts already.
ScoreSheet replay_view_score(const ReplayView *view);

void replay_view_draw(ReplayView *view, const Camera *camera);
void replay_view_draw_hud(const ReplayView *view, const Camera *camera);
