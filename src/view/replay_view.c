#include "view/replay_view.h"

#include "view/orbit_camera.h"

static void notice(ReplayView *view) {
    if (view->playback.arcade)
        show_notice(&view->show, view->playback.arcade);
    else
        attempt_view_notice(&view->show.view);
}

// Shows the playback as it now stands.
static void show_afresh(ReplayView *view, Game *game, Audio *audio) {
    if (view->playback.arcade)
        view->show = show_make(game, view->playback.arcade);
    else
        view->show.view = attempt_view_make(game);
    view->show.view.audio = audio;
    attempt_view_show(&view->show.view, view->playback.attempt);
    if (view->playback.arcade)
        notice(view);
}

void replay_view_start(ReplayView *view, Game *game, const Replay *replay, bool is_silent) {
    playback_free(&view->playback);
    view->playback = playback_start(replay);
    view->ended = false;
    show_afresh(view, game, is_silent ? NULL : game->audio);
}

void replay_view_free(ReplayView *view) {
    playback_free(&view->playback);
}

void replay_view_skip(ReplayView *view, int ticks) {
    for (; ticks > 0 && !view->ended; ticks--)
        view->ended = !playback_tick(&view->playback);
    Audio *audio = view->show.view.audio;
    show_afresh(view, view->show.view.game, NULL);
    view->show.view.audio = audio;
    view->show.banner_left = 0;
    if (view->playback.arcade)
        view->show.shown_score = view->playback.arcade->score;
}

void replay_view_advance(ReplayView *view, double seconds, double speed) {
    for (int due = attempt_view_begin_frame(&view->show.view, seconds, speed); due > 0 && !view->ended; due--) {
        view->ended = !playback_tick(&view->playback);
        if (!view->ended)
            notice(view);
    }
    if (view->playback.arcade)
        show_follow(&view->show, view->playback.arcade, seconds);
}

Camera replay_view_camera(const ReplayView *view) {
    const Target *target = &view->show.view.game->target;
    if (view->playback.arcade)
        return view->show.camera;
    return orbit_view_of(view->playback.attempt->playfield->level, target->width, target->height, 0.92);
}

void replay_view_draw(ReplayView *view, const Camera *camera) {
    if (view->playback.arcade)
        show_draw(&view->show, view->playback.arcade, camera);
    else
        attempt_view_draw(&view->show.view, camera);
}

void replay_view_draw_hud(ReplayView *view, const Camera *camera) {
    Game *game = view->show.view.game;
    if (view->playback.arcade) {
        show_draw_hud(&view->show, view->playback.arcade, camera);
        return;
    }
    Rect screen = ui_screen(game->ui);
    attempt_view_draw_scores(&view->show.view, camera);
    canvas_text_start(game->canvas, rect_cut_top(&screen, 40, 0), text_shadowed(text_sized(TEXT_HEADING, 34)),
                      view->playback.replay->level.name);
}
