// Watches a replay of any mode, with pause, speed, a bar to seek on, the score's parts and a free camera.
#include "base/memory.h"
#include "game/journal.h"
#include "replay/store.h"
#include "screens/replay/seek_bar.h"
#include "screens/routes.h"
#include "view/attempt/orbit_camera.h"

static const double SPEEDS[] = {0.125, 0.25, 0.5, 1, 2, 4, 8};
enum { USUAL_SPEED = 3, PANEL_HEIGHT = 64, SHEET_WIDTH = 230, JUMPS = 20 };

typedef struct Viewer {
    Replay replay;
    char *name;
    ReplayView view;
    SeekBar bar;
    Orbit orbit;
    int speed;
    bool paused, follows;
} Viewer;

static void finish(Game *game, Viewer *viewer) {
    Error error;
    if (!playback_judge(&viewer->view.playback, viewer->name, &error))
        game_report(game, tr("The replay went wrong"), &error);
    replay_view_advance(&viewer->view, 0, 0); // judging may have moved on to another island
    journal("replay ended at tick %d", viewer->view.playback.tick);
}

static void follow(Viewer *viewer) {
    const LiveView *live = &viewer->view.live;
    if (viewer->view.playback.live) {
        viewer->orbit.home = live->camera;
        viewer->orbit.goal.target = viewer->orbit.eased.target = live->camera.target;
    } else {
        orbit_follow(&viewer->orbit, live->view.moment.balls[0].at, 12);
    }
}

static void advance(Game *game, Viewer *viewer, double seconds, double speed) {
    bool may_play = seek_bar_update(&viewer->bar, &viewer->view);
    bool had_ended = viewer->view.ended;
    replay_view_advance(&viewer->view, seconds, may_play ? speed : 0);
    if (viewer->view.ended && !had_ended)
        finish(game, viewer);
    if (viewer->follows)
        follow(viewer);
    orbit_update(&viewer->orbit, game->target.width, game->target.height, seconds);
    attempt_view_end_frame(&viewer->view.live.view, &viewer->orbit.camera);
}

static void update(Game *game, void *self, double seconds) {
    Viewer *viewer = self;
    int tick = seek_bar_tick(&viewer->bar, &viewer->view);
    int jump = viewer->replay.ticks / JUMPS + 1;
    if (input_repeated(&game->input, ACTION_REPLAY_BACK))
        seek_bar_ask(&viewer->bar, tick - jump);
    if (input_repeated(&game->input, ACTION_REPLAY_FORWARD))
        seek_bar_ask(&viewer->bar, tick + jump);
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
    return ui_button_with(game->ui, rect_cut_left(row, ui_finger_size(game->ui, 48, 4), 4), button) ||
           input_pressed(&game->input, action);
}

static void restart(Viewer *viewer) {
    seek_bar_ask(&viewer->bar, 0);
    viewer->paused = false;
}

static void draw_buttons(Game *game, Viewer *viewer, Rect *row) {
    bool has_ended = viewer->view.ended;
    if (asked(game, row, ICON_LEFT, ACTION_PAUSE, false))
        game_pop(game);
    if (asked(game, row, ICON_RETRY, ACTION_REPLAY_RESTART, false))
        restart(viewer);
    if (asked(game, row, ICON_SLOW, ACTION_REPLAY_SLOWER, false))
        viewer->speed = int_max(viewer->speed - 1, 0);
    if (asked(game, row, viewer->paused || has_ended ? ICON_PLAY : ICON_PAUSE, ACTION_REPLAY_PAUSE, false)) {
        viewer->paused = !viewer->paused;
        if (has_ended)
            restart(viewer);
    }
    if (asked(game, row, ICON_FAST, ACTION_REPLAY_FASTER, false))
        viewer->speed = int_min(viewer->speed + 1, COUNT_OF(SPEEDS) - 1);
    if (asked(game, row, ICON_CAMERA, ACTION_REPLAY_CAMERA, viewer->follows))
        viewer->follows = !viewer->follows;
    if (asked(game, row, ICON_FILM, ACTION_SAVE_CLIP, false))
        game->routes->clip(game, &viewer->replay,
                           viewer->view.playback.live ? viewer->view.playback.tick : viewer->replay.ticks);
}

static void draw_score(Game *game, const Viewer *viewer, Rect screen) {
    ScoreSheet sheet = replay_view_score(&viewer->view);
    if (sheet.count == 0)
        return;
    Rect box = {screen.x + screen.w - SHEET_WIDTH, screen.y + 84, SHEET_WIDTH, sheet.count * SCORE_LINE_HEIGHT + 16};
    canvas_box(game->canvas, box, UI_RADIUS, colour_fade(UI_NIGHT, 0.7));
    box = rect_inset(box, 12, 8);
    score_sheet_draw(&sheet, game, &box);
}

static void draw_ui(Game *game, void *self) {
    Viewer *viewer = self;
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    replay_view_draw_hud(&viewer->view, &viewer->orbit.camera);
    draw_score(game, viewer, screen);
    Rect row = ui_panel(ui, rect_cut_bottom(&screen, PANEL_HEIGHT, 0));
    draw_buttons(game, viewer, &row);
    if (ui_is_narrow(ui))
        row = ui_panel(ui, rect_moved(rect_cut_bottom(&screen, PANEL_HEIGHT, 0), 0, -UI_GAP / 2.0));
    viewer->view.live.bottom_room = (ui_is_narrow(ui) ? 2 : 1) * (PANEL_HEIGHT + UI_GAP);
    int tenths = seek_bar_tick(&viewer->bar, &viewer->view) * 10 / TICKS_PER_SECOND;
    ui_textf(ui, rect_cut_left(&row, 64, 0), text_centred(TEXT_LABEL), "×%g", SPEEDS[viewer->speed]);
    ui_textf(ui, rect_cut_right(&row, 76, 4), TEXT_LABEL, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    seek_bar_draw(&viewer->bar, game, row, &viewer->view);
}

static void shown(Game *game, void *self) {
    const Viewer *viewer = self;
    audio_play_tune(game->audio, replay_view_tune(&viewer->view));
}

static void close_viewer(Game *game, void *self) {
    (void)game;
    Viewer *viewer = self;
    seek_bar_free(&viewer->bar);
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
    replay_view_start(&viewer->view, game, &viewer->replay, false);
    viewer->bar = seek_bar_make(&viewer->replay);
    viewer->orbit = orbit_make(replay_view_camera(&viewer->view));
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
