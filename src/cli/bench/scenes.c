#include "cli/bench/scenes.h"

#include "arcade/bot.h"
#include "base/memory.h"
#include "game/routes.h"
#include "view/live/arcade_view.h"

enum { CROWDED_WAVE = 19 };

typedef struct CrowdedWave {
    Arcade *arcade;
    Bot bot;
    LiveView view;
} CrowdedWave;

static void start_wave(CrowdedWave *wave) {
    wave->arcade->balls = wave->arcade->rules->balls;
    arcade_skip_to_wave(wave->arcade, CROWDED_WAVE);
    wave->view.wave = 0;
    arcade_view_notice(&wave->view, wave->arcade);
}

static void update(Game *game, void *self, double seconds) {
    (void)game;
    CrowdedWave *wave = self;
    for (int due = attempt_view_begin_frame(&wave->view.view, seconds, 1); due > 0; due--) {
        arcade_tick(wave->arcade, arcade_bot_steer(&wave->bot, wave->arcade));
        arcade_view_notice(&wave->view, wave->arcade);
        if (!arcade_is_running(wave->arcade))
            start_wave(wave);
    }
    wave->view.leans[0] = steer_lean(wave->bot.done);
    arcade_view_follow(&wave->view, wave->arcade, seconds);
    attempt_view_end_frame(&wave->view.view, &wave->view.camera);
}

static void draw(Game *game, void *self) {
    (void)game;
    CrowdedWave *wave = self;
    arcade_view_draw(&wave->view, wave->arcade, &wave->view.camera);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    const CrowdedWave *wave = self;
    arcade_view_draw_hud(&wave->view, wave->arcade, &wave->view.camera);
}

static void close_wave(Game *game, void *self) {
    (void)game;
    CrowdedWave *wave = self;
    arcade_destroy(wave->arcade);
    free(wave);
}

void bench_open_arcade(Game *game) {
    static const Screen SCREEN = {
        .name = "crowded wave", .update = update, .draw = draw, .draw_ui = draw_ui, .close = close_wave};
    CrowdedWave *wave = NEW(CrowdedWave, 1);
    wave->arcade = arcade_create(1, RULES_VERSION);
    wave->bot.kind = BOT_SKILLED;
    wave->view = arcade_view_make(game, wave->arcade);
    start_wave(wave);
    game_push(game, &SCREEN, wave);
}

void bench_open_brawl(Game *game) {
    BrawlOptions options = {.setup = {.seed = 1, .players = MAX_PLAYERS, .grazers = MAX_GRAZERS}};
    for (int i = 0; i < MAX_PLAYERS; i++)
        options.seats[i].kind = SEAT_TOUGH_BOT;
    game->routes->brawl_round(game, options);
}
