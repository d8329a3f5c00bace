// Rounds of Brawl, one after another, with the podium between them.
#include "base/memory.h"
#include "brawl/bot.h"
#include "game/journal.h"
#include "platform/fresh_seed.h"
#include "screens/brawl/podium.h"
#include "screens/brawl/seat_names.h"
#include "screens/routes.h"
#include "view/live/brawl_view.h"
#include "view/live/countdown.h"
#include "view/live/replay_files.h"
#include "view/live/steer_input.h"

#define START_BEAT 0.8 // seconds
#define RESUME_BEAT 0.5
#define PODIUM_ALONE 1.5 // seconds for which it shows with no button that a last desperate press could hit

typedef struct BrawlRound {
    BrawlOptions options;
    Brawl *brawl;
    Replay replay;
    Bot bots[MAX_PLAYERS];
    LiveView view;
    Countdown countdown;
    int unplugged; // the player whose gamepad the round waits for, or -1
    double since_end;
    int wins[MAX_PLAYERS];
} BrawlRound;

static void seat_bot(BrawlRound *round, int player) {
    BotKind kind = round->options.seats[player].kind == SEAT_TOUGH_BOT ? BOT_SKILLED : BOT_CLUMSY;
    round->bots[player] = brawl_bot_make(kind, round->options.setup, player);
}

static void start(Game *game, BrawlRound *round) {
    brawl_destroy(round->brawl);
    replay_free(&round->replay);
    round->brawl = brawl_create(round->options.setup, RULES_VERSION);
    round->replay = replay_begin_brawl(round->brawl);
    round->view = brawl_view_make(game, round->brawl);
    round->unplugged = -1;
    round->since_end = 0;
    for (int i = 0; i < round->options.setup.players; i++)
        seat_bot(round, i);
}

static void rematch(Game *game, void *self) {
    BrawlRound *round = self;
    round->options.setup.seed = fresh_seed();
    start(game, round);
    countdown_start(&round->countdown, game, START_BEAT);
    game_listen(game, GROUPS_ARCADE);
    input_forget(&game->input);
}

static void finish(Game *game, BrawlRound *round) {
    const Brawl *brawl = round->brawl;
    replay_end_brawl(&round->replay, brawl);
    keep_replay(game, "last-brawl", &round->replay);
    for (int i = 0; i < brawl->setup.players; i++) {
        if (brawl_place_of(brawl, i) == 1)
            round->wins[i]++;
        journal("player %d scored %d", i + 1, brawl->players[i].score);
    }
    journal("podium");
    audio_cue(game->audio, CUE_HIGH_SCORE);
    game_listen(game, GROUP_MENU | GROUP_ARCADE);
    input_forget(&game->input);
}

static Steer steer_of(const Game *game, BrawlRound *round, int player) {
    BrawlSeat seat = round->options.seats[player];
    const Ball *ball = &round->brawl->live.attempt->state.balls[player];
    if (seat.kind == SEAT_DEVICE)
        return steer_from_seat(game, seat.device, ball);
    if (seat.kind == SEAT_MOUSE)
        return steer_from_mouse(game, &round->view.camera, ball);
    return brawl_bot_steer(&round->bots[player], round->brawl, player);
}

static void advance(Game *game, BrawlRound *round, double seconds, bool plays) {
    Brawl *brawl = round->brawl;
    LiveView *view = &round->view;
    int due = attempt_view_begin_frame(&view->view, seconds, plays && brawl_is_running(brawl) ? 1 : 0);
    for (; due > 0 && brawl_is_running(brawl); due--) {
        Steer steers[MAX_PLAYERS];
        for (int i = 0; i < brawl->setup.players; i++) {
            steers[i] = steer_of(game, round, i);
            view->leans[i] = steer_lean(steers[i]);
        }
        replay_tick_brawl(&round->replay, brawl, steers);
        brawl_view_notice(view, brawl);
        if (!brawl_is_running(brawl))
            finish(game, round);
    }
    brawl_view_follow(view, brawl, seconds);
    attempt_view_end_frame(&view->view, &view->camera);
}

static int first_unplugged(const Game *game, const BrawlRound *round) {
    for (int i = 0; i < round->options.setup.players; i++)
        if (round->options.seats[i].kind == SEAT_DEVICE &&
            !seat_is_connected(&game->input, round->options.seats[i].device))
            return i;
    return -1;
}

static void mind_gamepads(Game *game, BrawlRound *round) {
    int unplugged = first_unplugged(game, round);
    if (unplugged == round->unplugged)
        return;
    round->unplugged = unplugged;
    input_forget(&game->input);
    game_listen(game, unplugged >= 0 ? GROUP_MENU : GROUPS_ARCADE);
    if (unplugged >= 0)
        journal("waiting for the gamepad of player %d", unplugged + 1);
    else
        countdown_start(&round->countdown, game, RESUME_BEAT);
}

static void save_clip(Game *game, void *self) {
    BrawlRound *round = self;
    replay_end_brawl(&round->replay, round->brawl);
    game->routes->clip(game, &round->replay, round->replay.ticks);
}

static void open_menu(Game *game, BrawlRound *round) {
    game->routes->pause(game, (PauseMenu){.items = {{TRANSLATABLE("New round"), ICON_RETRY, rematch},
                                                    {TRANSLATABLE("Save a GIF"), ICON_FILM, save_clip}},
                                          .owner = round});
}

static void update(Game *game, void *self, double seconds) {
    BrawlRound *round = self;
    const Input *input = &game->input;
    bool is_running = brawl_is_running(round->brawl);
    if (is_running)
        mind_gamepads(game, round);
    else
        round->since_end += lesser(seconds, LONGEST_FRAME);
    if (round->unplugged < 0)
        countdown_update(&round->countdown, game, seconds);
    advance(game, round, seconds, round->unplugged < 0 && !countdown_holds(&round->countdown));
    if (input_pressed(input, ACTION_SAVE_CLIP) && round->brawl->tick > 0)
        save_clip(game, round);
    else if (is_running && round->unplugged < 0 && (input_pressed(input, ACTION_PAUSE) || input->lost_focus))
        open_menu(game, round);
}

static void idle(Game *game, void *self, double seconds) {
    advance(game, self, seconds, false);
}

static void draw(Game *game, void *self) {
    (void)game;
    BrawlRound *round = self;
    brawl_view_draw(&round->view, round->brawl, &round->view.camera);
}

static void draw_waiting(Game *game, BrawlRound *round, const char *name) {
    Ui *ui = game->ui;
    Rect body = ui_window(ui, 480, 300, tr("Paused"));
    ui_textf(ui, rect_cut_top(&body, 84, UI_GAP), text_centred(TEXT_BODY),
             tr("%s is unplugged. Plug it in again to go on as player %d."), name, round->unplugged + 1);
    if (ui_button(ui, ui_row(&body), tr("Let a bot play"))) {
        round->options.seats[round->unplugged] = (BrawlSeat){.kind = SEAT_EASY_BOT};
        seat_bot(round, round->unplugged);
    }
    if (ui_button(ui, ui_row(&body), tr("Leave")))
        game_pop(game);
}

static void draw_result(Game *game, BrawlRound *round, const char *const *names) {
    Ui *ui = game->ui;
    canvas_box(game->canvas, canvas_bounds(game->canvas), 0,
               colour_fade(UI_NIGHT, 0.8 * smooth_step(round->since_end / 0.4)));
    ui_need_room(ui, 0, 584);
    Rect body = ui_box(ui_screen(ui), 860, 560);
    Rect row = rect_cut_bottom(&body, 56, 24);
    podium_draw(game, body, round->brawl, names, round->wins, round->since_end);
    if (round->since_end < PODIUM_ALONE)
        return;
    if (ui_button_with(ui, rect_column(row, 0, 3, UI_GAP),
                       (Button){.label = tr("Change seats"), .icon = ICON_PEOPLE}) ||
        ui_back(ui))
        game_pop(game);
    if (ui_button_with(ui, rect_column(row, 2, 3, UI_GAP), (Button){.label = tr("Replay"), .icon = ICON_EYE}))
        game->routes->replay_viewer(game, replay_copy(&round->replay), tr("Brawl"));
    Button again = {.label = tr("Rematch"),
                    .icon = ICON_RETRY,
                    .look = BUTTON_PRIMARY,
                    .shortcut = ACTION_RETRY,
                    .preferred = true};
    if (ui_button_with(ui, rect_column(row, 1, 3, UI_GAP), again) || input_pressed(&game->input, ACTION_RETRY))
        rematch(game, round);
}

static void draw_ui(Game *game, void *self) {
    BrawlRound *round = self;
    BindingName seat_names[MAX_PLAYERS];
    const char *names[MAX_PLAYERS] = {0};
    for (int i = 0; i < round->options.setup.players; i++) {
        seat_names[i] = brawl_seat_name(game, round->options.seats[i]);
        names[i] = seat_names[i].text;
    }
    if (!brawl_is_running(round->brawl)) {
        draw_result(game, round, names);
        return;
    }
    brawl_view_draw_hud(&round->view, round->brawl, &round->view.camera, names);
    if (round->unplugged >= 0) {
        draw_waiting(game, round, names[round->unplugged]);
        return;
    }
    countdown_draw(&round->countdown, game);
    Rect screen = ui_screen(game->ui);
    Button menu = {.icon = ICON_MENU, .look = BUTTON_QUIET, .tip = tr("Menu"), .shortcut = ACTION_PAUSE};
    if (ui_button_with(game->ui, (Rect){screen.x, screen.y + 112, 48, 44}, menu))
        open_menu(game, round);
}

static void shown(Game *game, void *self) {
    BrawlRound *round = self;
    audio_play_tune(game->audio, TUNE_BRAWL);
    if (brawl_is_running(round->brawl))
        countdown_start(&round->countdown, game, round->brawl->tick == 0 ? START_BEAT : RESUME_BEAT);
}

static void close_round(Game *game, void *self) {
    BrawlRound *round = self;
    if (brawl_is_running(round->brawl) && round->brawl->tick > 0) {
        replay_end_brawl(&round->replay, round->brawl);
        keep_replay(game, "last-brawl", &round->replay);
    }
    replay_free(&round->replay);
    brawl_destroy(round->brawl);
    free(round);
}

static const Screen SCREEN = {.name = "brawl",
                              .groups = GROUPS_ARCADE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_round};

void brawl_round_open(Game *game, BrawlOptions options) {
    BrawlRound *round = NEW(BrawlRound, 1);
    round->options = options;
    start(game, round);
    game_push(game, &SCREEN, round);
}
