// Watches a replay, with pause, speed and a free camera.
#include "screens/routes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "platform/language.h"
#include "replay/store.h"
#include "view/orbit_camera.h"
#include "view/replay_view.h"

static const double SPEEDS[] = {0.125, 0.25, 0.5, 1, 2, 4, 8};
enum { USUAL_SPEED = 3 };

typedef struct Viewer {
    Replay replay;
    char *name;
    ReplayView view;
    Orbit orbit;
    int speed;
    bool paused, follows;
} Viewer;

static void restart(Game *game, Viewer *viewer) {
    replay_view_start(&viewer->view, game, &viewer->replay, false);
    viewer->paused = false;
}

static void finish(Game *game, Viewer *viewer) {
    Error error;
    Playback *playback = &viewer->view.playback;
    if (!playback_judge(playback, viewer->name, &error))
        game_report(game, tr("The replay went wrong"), &error);
    if (playback->arcade && playback->arcade->wave != viewer->view.show.wave)
        show_notice(&viewer->view.show, playback->arcade);
    journal("replay ended at tick %d", playback->tick);
}

static void advance(Game *game, Viewer *viewer, double seconds, double speed) {
    AttemptView *view = &viewer->view.show.view;
    bool had_ended = viewer->view.ended;
    replay_view_advance(&viewer->view, seconds, speed);
    if (viewer->view.ended && !had_ended)
        finish(game, viewer);
    if (viewer->follows)
        orbit_follow(&viewer->orbit, view->moment.balls[0].at, viewer->view.playback.arcade ? 18 : 12);
    orbit_update(&viewer->orbit, game->target.width, game->target.height, seconds);
    attempt_view_end_frame(view, &viewer->orbit.camera);
}

static void update(Game *game, void *self, double seconds) {
    Viewer *viewer = self;
    orbit_steer(&viewer->orbit, &game->input, &game->settings, !ui_has_pointer(game->ui), seconds);
    advance(game, viewer, seconds, viewer->paused ? 0 : SPEEDS[viewer->speed]);
}

static void idle(Game *game, void *self, double seconds) {
    advance(game, self, seconds, 0);
}

static void draw(Game *game, void *self) {
    (void)game;
    Viewer *viewer = self;
    replay_view_draw(&viewer->view, &viewer->orbit.camera);
}

static bool asked(Game *game, Rect *row, Icon icon, Action action, bool selected) {
    Button button = {.icon = icon,
                     .tip = action == ACTION_PAUSE ? tr("Back") : tr(ACTIONS[action].title),
                     .shortcut = action,
                     .selected = selected};
    return ui_button_with(game->ui, rect_cut_left(row, 52, 6), button) || input_pressed(&game->input, action);
}

static void draw_ui(Game *game, void *self) {
    Viewer *viewer = self;
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    replay_view_draw_hud(&viewer->view, &viewer->orbit.camera);
    if (viewer->view.playback.arcade)
        rect_cut_bottom(&screen, 26, 0);
    Rect row = ui_panel(ui, rect_centred(rect_cut_bottom(&screen, 64, 0), 860, 64));
    if (asked(game, &row, ICON_LEFT, ACTION_PAUSE, false))
        game_pop(game);
    bool again = asked(game, &row, ICON_RETRY, ACTION_REPLAY_RESTART, false);
    viewer->speed -= asked(game, &row, ICON_SLOW, ACTION_REPLAY_SLOWER, false) && viewer->speed > 0;
    bool toggled =
        asked(game, &row, viewer->paused || viewer->view.ended ? ICON_PLAY : ICON_PAUSE, ACTION_REPLAY_PAUSE, false);
    viewer->speed += asked(game, &row, ICON_FAST, ACTION_REPLAY_FASTER, false) && viewer->speed < COUNT_OF(SPEEDS) - 1;
    viewer->follows ^= asked(game, &row, ICON_CAMERA, ACTION_REPLAY_CAMERA, viewer->follows);
    if (asked(game, &row, ICON_SAVE, ACTION_SAVE_CLIP, false))
        game->routes->clip(game, &viewer->replay,
                           viewer->view.playback.arcade ? viewer->view.playback.tick : viewer->replay.ticks);
    ui_textf(ui, rect_cut_left(&row, 76, 6), text_centred(TEXT_LABEL), "×%g", SPEEDS[viewer->speed]);
    ui_textf(ui, rect_cut_right(&row, 84, 8), text_aligned(TEXT_LABEL, ALIGN_RIGHT), "%.1f s",
             viewer->view.playback.tick * TICK);
    ui_meter(ui, rect_centred(row, row.w, 10), (double)viewer->view.playback.tick / int_max(viewer->replay.ticks, 1),
             UI_GREEN);
    viewer->paused ^= toggled;
    if (again || (toggled && viewer->view.ended))
        restart(game, viewer);
}

static void shown(Game *game, void *self) {
    const Viewer *viewer = self;
    audio_play_tune(game->audio, viewer->view.playback.arcade ? TUNE_ARCADE : (Tune)viewer->replay.level.world);
}

static void close_viewer(Game *game, void *self) {
    (void)game;
    Viewer *viewer = self;
    replay_view_free(&viewer->view);
    replay_free(&viewer->replay);
    free(viewer->name);
    free(viewer);
}

static const Screen SCREEN = {.name = "replay",
                              .groups = GROUPS_REPLAY,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_viewer};

void replay_viewer_open(Game *game, Replay replay, const char *name) {
    Viewer *viewer = NEW(Viewer, 1);
    *viewer = (Viewer){.replay = replay, .name = string_copy(name), .speed = USUAL_SPEED, .follows = true};
    restart(game, viewer);
    viewer->orbit = orbit_make(
        orbit_view_of(viewer->view.playback.attempt->playfield->level, game->target.width, game->target.height, 0.85));
    game_push(game, &SCREEN, viewer);
}

bool replay_file_open(Game *game, const char *path) {
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    replay_viewer_open(game, replay, path);
    return true;
}
