// A replay on show, whatever its mode. The viewer and the maker of clips both play through it.
#pragma once

#include "replay/playback.h"
#include "view/arcade_view.h"

// It must not move once it has started.
typedef struct ReplayView {
    Playback playback;
    Show show; // of a puzzle, only its attempt's view is used
    bool ended;
} ReplayView;

// From the first tick. The view is zeroed, or has been started before. The replay must outlive it.
void replay_view_start(ReplayView *view, Game *game, const Replay *replay, bool is_silent);
void replay_view_free(ReplayView *view);

// Runs that many ticks with no effects and no sound.
void replay_view_skip(ReplayView *view, int ticks);
// Runs a frame's ticks at `speed` times real time. The caller then ends the frame of `show.view` with its camera.
void replay_view_advance(ReplayView *view, double seconds, double speed);
// The mode's usual one, for the game's target.
Camera replay_view_camera(const ReplayView *view);

void replay_view_draw(ReplayView *view, const Camera *camera);
void replay_view_draw_hud(ReplayView *view, const Camera *camera);
