// The title, with the skilled bot at play behind it.
#include <stdlib.h>

#include "arcade/bot.h"
#include "base/memory.h"
#include "platform/fresh_seed.h"
#include "screens/campaign/title_menu.h"
#include "screens/routes.h"
#include "view/live/arcade_view.h"

typedef struct Title {
    Arcade *arcade; // NULL until it is first seen
    Bot bot;
    LiveView show;
} Title;

static void start_demonstration(Game *game, Title *title) {
    arcade_destroy(title->arcade);
    title->arcade = arcade_create(fresh_seed(), RULES_VERSION);
    title->bot = (Bot){.kind = BOT_SKILLED};
    title->show = arcade_view_make(game, title->arcade);
    title->show.view.audio = NULL;
    title->show.camera.pitch = 0.52;
    arcade_view_notice(&title->show, title->arcade);
}

static void update(Game *game, void *self, double seconds) {
    Title *title = self;
    if (!title->arcade || title->arcade->phase == ARCADE_OVER)
        start_demonstration(game, title);
    for (int due = attempt_view_begin_frame(&title->show.view, seconds, 1); due > 0; due--) {
        if (title->arcade->phase == ARCADE_CLEARED)
            arcade_next_island(title->arcade);
        arcade_tick(title->arcade, arcade_bot_steer(&title->bot, title->arcade));
        arcade_view_notice(&title->show, title->arcade);
    }
    arcade_view_follow(&title->show, title->arcade, seconds);
    title->show.camera.shift = ui_is_narrow(game->ui) ? (Spot){0, -0.03} : (Spot){0.17, -0.06};
    title->show.camera.yaw = -0.35 + 0.25 * sin(0.12 * game->time);
    attempt_view_end_frame(&title->show.view, &title->show.camera);
}

static void draw(Game *game, void *self) {
    (void)game;
    Title *title = self;
    attempt_view_draw(&title->show.view, &title->show.camera);
}

static void draw_ui(Game *game, void *self) {
    (void)self;
    title_menu_draw(game);
}

static void close_title(Game *game, void *self) {
    (void)game;
    arcade_destroy(((Title *)self)->arcade);
    free(self);
}

static const Screen SCREEN = {.name = "title",
                              .groups = GROUP_MENU,
                              .update = update,
                              .idle = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_title};

void title_open(Game *game) {
    game_push(game, &SCREEN, NEW(Title, 1));
}
