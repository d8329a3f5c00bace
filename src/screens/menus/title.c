// The title, with the skilled bot at play behind it.
#include <stdlib.h>

#include "arcade/bot.h"
#include "base/memory.h"
#include "platform/fresh_seed.h"
#include "platform/language.h"
#include "screens/routes.h"
#include "view/arcade_view.h"

enum { MENU_WIDTH = 400 };

typedef struct Title {
    Arcade *arcade; // NULL until it is first seen
    Bot bot;
    Show show;
} Title;

static void start_demonstration(Game *game, Title *title) {
    arcade_destroy(title->arcade);
    title->arcade = arcade_create(fresh_seed(), RULES_VERSION);
    title->bot = (Bot){.kind = BOT_SKILLED};
    title->show = show_make(game, title->arcade);
    title->show.view.audio = NULL;
    title->show.camera.shift.x = 0.17;
    title->show.camera.pitch = 0.52;
    show_notice(&title->show, title->arcade);
}

static void update(Game *game, void *self, double seconds) {
    Title *title = self;
    if (!title->arcade || title->arcade->phase == ARCADE_OVER)
        start_demonstration(game, title);
    for (int due = attempt_view_begin_frame(&title->show.view, seconds, 1); due > 0; due--) {
        if (title->arcade->phase == ARCADE_CLEARED)
            arcade_next_island(title->arcade);
        arcade_tick(title->arcade, bot_steer(&title->bot, title->arcade));
        show_notice(&title->show, title->arcade);
    }
    show_follow(&title->show, title->arcade, seconds);
    title->show.camera.yaw = -0.35 + 0.25 * sin(0.12 * game->time);
    attempt_view_end_frame(&title->show.view, &title->show.camera);
}

static void draw(Game *game, void *self) {
    (void)game;
    Title *title = self;
    attempt_view_draw(&title->show.view, &title->show.camera);
}

// The letters ride a wave of ground.
static void draw_logo(Game *game, Rect box) {
    static const char NAME[] = "Terraputt";
    TextStyle style = text_shadowed(text_sized(TEXT_TITLE, 80 / game->settings.text_scale));
    double x = box.x, base = box.y + 62, time = 1.4 * game->time;
    for (int i = 0; NAME[i]; i++) {
        char letter[] = {NAME[i], '\0'};
        double width = canvas_text_width(game->canvas, style, letter);
        canvas_text_at(game->canvas, (Spot){x, base + 6 * sin((x + width / 2) / 55 - time)},
                       text_coloured(style, i < 5 ? UI_GREEN : UI_INK), letter);
        x += width - (i == 0 ? 10 : 0);
    }
    canvas_icon(game->canvas, ICON_FLAG, (Spot){x + 26, base - 2 + 6 * sin((x + 20) / 55 - time)}, 58, UI_RED);
    ui_text(game->ui, (Rect){box.x, box.y + 116, box.w, 26},
            text_shadowed(text_coloured(text_sized(TEXT_LABEL, 19), UI_GOLD)),
            tr("Never hit the ball. Move the ground."));
}

static bool half(Ui *ui, Rect row, int index, Icon icon, const char *label) {
    return ui_button_with(ui, rect_column(row, index, 2, UI_GAP), (Button){.label = label, .icon = icon});
}

static void draw_menu(Game *game, Rect body) {
    Ui *ui = game->ui;
    const Hole *next = campaign_resume(&game->campaign, &game->progress);
    bool is_new = campaign_stars(&game->campaign, &game->progress) == 0;
    if (ui_button_with(
            ui, rect_cut_top(&body, 64, UI_GAP),
            (Button){.label = is_new ? tr("Play") : tr("Continue"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY}))
        next ? (void)game->routes->puzzle_hole(game, next) : game->routes->endless(game);
    Rect row = rect_cut_top(&body, 56, UI_GAP);
    if (half(ui, row, 0, ICON_FLAG, tr("Worlds")))
        game->routes->map(game);
    if (half(ui, row, 1, ICON_BOLT, tr("Arcade")))
        game->routes->arcade(game, fresh_seed());
    row = ui_row(&body);
    if (half(ui, row, 0, ICON_CALENDAR, tr("Daily hole")))
        game->routes->daily(game);
    if (half(ui, row, 1, ICON_DICE, tr("Endless")))
        game->routes->endless(game);
    row = ui_row(&body);
    if (half(ui, row, 0, ICON_FOLDER, tr("My levels")))
        game->routes->my_levels(game, "");
    if (half(ui, row, 1, ICON_TROPHY, tr("High scores")))
        game->routes->high_scores(game, game->settings.slow_arcade);
    row = ui_row(&body);
    if (half(ui, row, 0, ICON_PENCIL, tr("Editor")))
        game->routes->editor(game, NULL);
    if (half(ui, row, 1, ICON_FLASK, tr("Blob lab")))
        game->routes->lab(game, NULL, NULL);
    row = rect_cut_bottom(&body, 42, 0);
    if (ui_button_with(ui, rect_column(row, 0, 3, 6), (Button){.label = tr("Settings"), .look = BUTTON_QUIET}))
        game->routes->options(game);
    if (ui_button_with(ui, rect_column(row, 1, 3, 6), (Button){.label = tr("Credits"), .look = BUTTON_QUIET}))
        game->routes->credits(game);
    if (ui_button_with(ui, rect_column(row, 2, 3, 6), (Button){.label = tr("Quit"), .look = BUTTON_QUIET}))
        game_quit(game);
}

static void draw_ui(Game *game, void *self) {
    (void)self;
    Rect bounds = canvas_bounds(game->canvas), screen = rect_inset(ui_screen(game->ui), 24, 16);
    canvas_sweep(game->canvas, (Rect){0, 0, MENU_WIDTH + 200, bounds.h}, colour_fade(UI_NIGHT, 0.92),
                 colour_fade(UI_NIGHT, 0));
    Rect column = rect_cut_left(&screen, MENU_WIDTH, 0);
    draw_logo(game, rect_cut_top(&column, 150, 44));
    draw_menu(game, column);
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
