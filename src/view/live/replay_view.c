#include "view/live/replay_view.h"

#include "view/attempt/orbit_camera.h"
#include "view/live/arcade_view.h"
#include "view/live/brawl_view.h"
#include "view/live/rush_view.h"

static void notice(ReplayView *view) {
    const Playback *playback = &view->playback;
    if (playback->arcade)
        arcade_view_notice(&view->live, playback->arcade);
    else if (playback->rush)
        rush_view_notice(&view->live, playback->rush);
    else if (playback->brawl)
        brawl_view_notice(&view->live, playback->brawl);
    else
        attempt_view_notice(&view->live.view);
}

static void follow(ReplayView *view, double seconds) {
    const Playback *playback = &view->playback;
    if (playback->arcade)
        arcade_view_follow(&view->live, playback->arcade, seconds);
    else if (playback->rush)
        rush_view_follow(&view->live, playback->rush, seconds);
    else if (playback->brawl)
        brawl_view_follow(&view->live, playback->brawl, seconds);
}

// Shows the playback as it now stands.
static void show_afresh(ReplayView *view, Game *game, Audio *audio) {
    const double long_enough_to_settle = 10;
    const Playback *playback = &view->playback;
    double bottom_room = view->live.bottom_room;
    if (playback->arcade) {
        view->live = arcade_view_make(game, playback->arcade);
        view->live.wave = playback->arcade->wave;
        view->live.phase = playback->arcade->phase;
    } else if (playback->rush) {
        view->live = rush_view_make(game, playback->rush);
    } else if (playback->brawl) {
        view->live = brawl_view_make(game, playback->brawl);
    } else {
        view->live = (LiveView){.view = attempt_view_make(game)};
        attempt_view_show(&view->live.view, playback->attempt);
    }
    view->live.view.audio = audio;
    view->live.bottom_room = bottom_room;
    follow(view, long_enough_to_settle);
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
    view->ended = false;
    for (; ticks > 0 && !view->ended; ticks--)
        view->ended = !playback_tick(&view->playback);
    show_afresh(view, view->live.view.game, view->live.view.audio);
}

void replay_view_advance(ReplayView *view, double seconds, double speed) {
    const Playback *playback = &view->playback;
    for (int due = attempt_view_begin_frame(&view->live.view, seconds, speed); due > 0 && !view->ended; due--) {
        view->ended = !playback_tick(&view->playback);
        if (!view->ended)
            notice(view);
    }
    // A game that was left between two waves ends on an island that has not yet ticked.
    if (playback->arcade && playback->arcade->wave != view->live.wave)
        notice(view);
    for (int i = 0; playback->live && i < playback->replay->players; i++)
        view->live.leans[i] = playback->live->bending.players[i].lean;
    follow(view, seconds);
}

Camera replay_view_camera(const ReplayView *view) {
    const Target *target = &view->live.view.game->target;
    if (view->playback.live)
        return view->live.camera;
    return orbit_view_of(view->playback.attempt->playfield->level, target->width, target->height, 0.92);
}

Tune replay_view_tune(const ReplayView *view) {
    static const Tune TUNES[REPLAY_MODE_COUNT] = {
        [REPLAY_ARCADE] = TUNE_ARCADE, [REPLAY_RUSH] = TUNE_RUSH, [REPLAY_BRAWL] = TUNE_BRAWL};
    const Replay *replay = view->playback.replay;
    return view->playback.live ? TUNES[replay->mode] : (Tune)replay->level.world;
}

ScoreSheet replay_view_score(const ReplayView *view) {
    const Playback *playback = &view->playback;
    if (playback->arcade)
        return score_sheet_of_arcade(playback->arcade);
    if (playback->rush)
        return score_sheet_of_rush(playback->rush);
    return playback->brawl ? (ScoreSheet){0} : score_sheet_of_puzzle(playback->attempt);
}

void replay_view_draw(ReplayView *view, const Camera *camera) {
    const Playback *playback = &view->playback;
    if (playback->arcade)
        arcade_view_draw(&view->live, playback->arcade, camera);
    else if (playback->rush)
        rush_view_draw(&view->live, playback->rush, camera);
    else if (playback->brawl)
        brawl_view_draw(&view->live, playback->brawl, camera);
    else
        attempt_view_draw(&view->live.view, camera);
}

void replay_view_draw_hud(const ReplayView *view, const Camera *camera) {
    const Playback *playback = &view->playback;
    Game *game = view->live.view.game;
    Rect screen = ui_screen(game->ui);
    if (playback->arcade) {
        arcade_view_draw_hud(&view->live, playback->arcade, camera);
    } else if (playback->rush) {
        rush_view_draw_hud(&view->live, playback->rush, camera);
    } else if (playback->brawl) {
        brawl_view_draw_hud(&view->live, playback->brawl, camera, NULL);
    } else {
        attempt_view_draw_scores(&view->live.view, camera);
        canvas_text_start(game->canvas, rect_cut_top(&screen, 40, 0), text_shadowed(text_sized(TEXT_HEADING, 34)),
                          playback->replay->level.name);
    }
}
