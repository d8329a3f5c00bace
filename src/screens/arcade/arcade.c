// A game of Arcade in the player's hands, from its first island to its score.
#include "base/memory.h"
#include "game/journal.h"
#include "platform/fresh_seed.h"
#include "screens/arcade/high_scores.h"
#include "screens/arcade/offspring.h"
#include "screens/routes.h"
#include "view/live/arcade_view.h"
#include "view/live/replay_files.h"
#include "view/live/score_sheet.h"
#include "view/live/steer_input.h"

#define SLOW_SPEED 0.65
#define SCORE_ALONE 1.0 // seconds for which the score shows with no button that a last desperate press could hit

typedef struct ArcadeScreen {
    Arcade *arcade;
    Replay replay;
    LiveView view;
    Lineup lineup; // between waves
    bool slow;
    bool has_begun; // on this island: it waits for the player's first move
    double since_over;
    int rank; // that the finished game earns, or TABLE_SIZE
    bool is_kept;
    bool asks_name;
    char name[SCORE_NAME_SIZE];
} ArcadeScreen;

static void keep_game(Game *game, ArcadeScreen *screen) {
    if (screen->is_kept || screen->arcade->tick == 0)
        return;
    screen->is_kept = true;
    replay_end_arcade(&screen->replay, screen->arcade);
    keep_replay(game, "last-arcade", &screen->replay);
    high_scores_enter(game, &screen->replay, screen->slow, screen->name);
}

static void stop_running(Game *game, ArcadeScreen *screen) {
    const Arcade *arcade = screen->arcade;
    journal("wave %d %s, score %d", arcade->wave, arcade->phase == ARCADE_OVER ? "over" : "cleared", arcade->score);
    game_listen(game, GROUP_MENU);
    input_forget(&game->input);
    if (arcade->phase == ARCADE_CLEARED) {
        screen->lineup = offspring_lineup(arcade);
        return;
    }
    screen->rank = scores_rank(&game->scores, scores_arcade_table(RULES_VERSION, screen->slow).text, arcade->score);
    if (screen->rank < TABLE_SIZE)
        audio_cue(game->audio, CUE_HIGH_SCORE);
    else
        keep_game(game, screen);
}

static void advance(Game *game, ArcadeScreen *screen, Steer steer, double seconds, double speed) {
    LiveView *view = &screen->view;
    int due = attempt_view_begin_frame(&view->view, seconds, speed);
    for (; due > 0 && screen->has_begun && arcade_is_running(screen->arcade); due--) {
        replay_tick_arcade(&screen->replay, screen->arcade, steer);
        arcade_view_notice(view, screen->arcade);
        if (!arcade_is_running(screen->arcade))
            stop_running(game, screen);
    }
    view->leans[0] = steer_lean(steer);
    arcade_view_follow(view, screen->arcade, seconds);
    attempt_view_end_frame(&view->view, &view->camera);
}

static void start_again(Game *game, void *self) {
    (void)self;
    game_pop(game);
    arcade_open(game, fresh_seed());
}

static void save_clip(Game *game, void *self) {
    ArcadeScreen *screen = self;
    replay_end_arcade(&screen->replay, screen->arcade);
    game->routes->clip(game, &screen->replay, screen->replay.ticks);
}

static void open_menu(Game *game, ArcadeScreen *screen) {
    game->routes->pause(game, (PauseMenu){.items = {{TRANSLATABLE("New game"), ICON_RETRY, start_again},
                                                    {TRANSLATABLE("Save a GIF"), ICON_FILM, save_clip}},
                                          .owner = screen});
}

static void update(Game *game, void *self, double seconds) {
    ArcadeScreen *screen = self;
    Steer steer = steer_from_all(game, &screen->view.camera, arcade_ball(screen->arcade));
    if (!steer_is_idle(steer))
        screen->has_begun = true;
    if (screen->arcade->phase == ARCADE_OVER)
        screen->since_over += lesser(seconds, LONGEST_FRAME);
    advance(game, screen, steer, seconds, screen->slow ? SLOW_SPEED : 1);
    if (input_pressed(&game->input, ACTION_SAVE_CLIP) && screen->arcade->tick > 0)
        save_clip(game, screen);
    else if (arcade_is_running(screen->arcade) &&
             (pause_is_wanted(game) || (game->input.lost_focus && screen->has_begun)))
        open_menu(game, screen);
}

static void idle(Game *game, void *self, double seconds) {
    advance(game, self, (Steer){0}, seconds, 0);
}

static void draw(Game *game, void *self) {
    ArcadeScreen *screen = self;
    if (screen->arcade->phase == ARCADE_CLEARED)
        lineup_draw(&screen->lineup, game);
    else
        arcade_view_draw(&screen->view, screen->arcade, &screen->view.camera);
}

static void start_next_wave(Game *game, ArcadeScreen *screen) {
    arcade_next_island(screen->arcade);
    arcade_view_notice(&screen->view, screen->arcade);
    screen->has_begun = false;
    game_listen(game, GROUPS_ARCADE);
    input_forget(&game->input);
}

static void draw_ways_on(Game *game, ArcadeScreen *screen, Rect body) {
    Ui *ui = game->ui;
    if (ui_button_with(
            ui, ui_row(&body),
            (Button){.label = tr("One more go"), .icon = ICON_RETRY, .look = BUTTON_PRIMARY, .preferred = true}))
        start_again(game, screen);
    Rect row = ui_row(&body);
    if (ui_button_with(ui, rect_column(row, 0, 2, UI_GAP), (Button){.label = tr("High scores"), .icon = ICON_TROPHY}))
        high_scores_open(game, screen->slow);
    if (ui_button_with(ui, rect_column(row, 1, 2, UI_GAP), (Button){.label = tr("Replay"), .icon = ICON_EYE}))
        game->routes->replay_viewer(game, replay_copy(&screen->replay), tr("Arcade"));
    if (ui_button(ui, ui_row(&body), tr("Leave")) || ui_back(ui))
        game_pop(game);
}

static void draw_high_score(Game *game, ArcadeScreen *screen, Rect body) {
    Ui *ui = game->ui;
    ui_textf(ui, ui_row(&body), text_centred(text_coloured(TEXT_HEADING, UI_GOLD)), tr("A high score: number %d!"),
             screen->rank + 1);
    Button enter = {.label = tr("Enter your name"), .icon = ICON_PENCIL, .look = BUTTON_PRIMARY, .preferred = true};
    if (ui_button_with(ui, ui_row(&body), enter))
        screen->asks_name = true;
    if (ui_button(ui, ui_row(&body), tr("Skip")) || ui_back(ui))
        keep_game(game, screen);
    if (screen->asks_name && ui_enter_text(ui, tr("Your name?"), screen->name, sizeof screen->name) != ENTRY_OPEN) {
        screen->asks_name = false;
        keep_game(game, screen);
    }
}

static void draw_ending(Game *game, ArcadeScreen *screen) {
    Ui *ui = game->ui;
    bool is_low = ui_is_low(ui);
    Rect body = ui_window(ui, 440, is_low ? 498 : 530, tr("Game over"));
    ui_textf(ui, rect_cut_top(&body, is_low ? 48 : 60, 0),
             text_centred(text_coloured(text_sized(TEXT_TITLE, 52), UI_GOLD)), "%d", screen->arcade->score);
    ui_textf(ui, rect_cut_top(&body, 28, 6), text_centred(text_coloured(TEXT_LABEL, UI_DIM)), tr("Wave %d"),
             screen->arcade->wave);
    ScoreSheet sheet = score_sheet_of_arcade(screen->arcade);
    score_sheet_draw(&sheet, game, &body);
    rect_cut_top(&body, is_low ? 2 : 16, 0);
    if (screen->since_over < SCORE_ALONE)
        return;
    if (screen->is_kept)
        draw_ways_on(game, screen, body);
    else
        draw_high_score(game, screen, body);
}

static void draw_instructions(Game *game, const ArcadeScreen *screen, Rect room) {
    Rect body = ui_panel(game->ui, ui_box(room, 860, room.h));
    const char *words = tr("Move when you are ready.");
    if (screen->arcade->wave == 1)
        words = tr("Hit blobs fast to pop them; slow, they eat you. Pop them all to open the cup.");
    TextStyle style = text_centred(TEXT_LABEL);
    style.wrap = ui_is_narrow(game->ui);
    ui_text(game->ui, rect_cut_top(&body, style.wrap ? 50 : 30, 2), style, words);
    steer_prompts_draw(game, body, tr("Heave a hill: dazed blobs score triple"));
}

static void draw_ui(Game *game, void *self) {
    ArcadeScreen *screen = self;
    Rect room = ui_screen(game->ui);
    Rect bottom = rect_cut_bottom(&room, 44, 0);
    if (screen->arcade->phase == ARCADE_CLEARED) {
        if (offspring_draw_ui(game, &screen->lineup, screen->arcade))
            start_next_wave(game, screen);
    } else if (screen->arcade->phase == ARCADE_OVER) {
        draw_ending(game, screen);
    } else {
        arcade_view_draw_hud(&screen->view, screen->arcade, &screen->view.camera);
        if (ui_button_with(
                game->ui, rect_cut_left(&bottom, 48, 0),
                (Button){.icon = ICON_MENU, .look = BUTTON_QUIET, .tip = tr("Menu"), .shortcut = ACTION_PAUSE}))
            open_menu(game, screen);
        room = ui_above_thumbs(game->ui, room);
        if (!screen->has_begun)
            draw_instructions(game, screen, rect_cut_bottom(&room, 132, 0));
    }
}

static void shown(Game *game, void *self) {
    (void)self;
    audio_play_tune(game->audio, TUNE_ARCADE);
}

static void close_screen(Game *game, void *self) {
    ArcadeScreen *screen = self;
    keep_game(game, screen);
    replay_free(&screen->replay);
    arcade_destroy(screen->arcade);
    free(screen);
}

static const Screen SCREEN = {.name = "arcade",
                              .groups = GROUPS_ARCADE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_screen};

void arcade_open(Game *game, uint64_t seed) {
    ArcadeScreen *screen = NEW(ArcadeScreen, 1);
    screen->arcade = arcade_create(seed, RULES_VERSION);
    screen->replay = replay_begin_arcade(screen->arcade);
    screen->slow = game->settings.slow_arcade;
    screen->view = arcade_view_make(game, screen->arcade);
    utf8_copy(screen->name, sizeof screen->name, game->scores.last_name);
    arcade_view_notice(&screen->view, screen->arcade);
    game_push(game, &SCREEN, screen);
}
