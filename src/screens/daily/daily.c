// The daily hole's page: today's hole, the streak, and the last seven days.
#include <stdlib.h>

#include "base/memory.h"
#include "campaign/daily.h"
#include "screens/routes.h"
#include "view/menus/awards_view.h"
#include "view/menus/backdrop.h"
#include "view/menus/made_hole.h"

enum { WEEK = 7 };

#define FLAME_COLOUR colour_hex(0xff9d45)

typedef struct DailyPage {
    int day;
    MadeHole hole;
} DailyPage;

static void turn_to_today(DailyPage *page) {
    page->day = day_today();
    made_hole_order(&page->hole, generated_hole_recipe(daily_id(page->day).text));
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    DailyPage *page = self;
    if (page->day != day_today())
        turn_to_today(page);
    made_hole_work(&page->hole, game);
}

static void draw(Game *game, void *self) {
    const DailyPage *page = self;
    backdrop_draw(game, page->hole.is_ready ? page->hole.level.world : WORLD_AURORA);
}

static void play(Game *game, const DailyPage *page) {
    DailyId id = daily_id(page->day);
    Path caption = path_format("%s · %s", tr("Daily hole"), path_name(id.text));
    game->routes->puzzle(
        game,
        (PuzzleOptions){.level = level_copy(&page->hole.level), .id = id.text, .caption = caption.text, .flies = true});
}

static void draw_week(Game *game, Rect box, int today) {
    const char *names[WEEK] = {tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")};
    Rect body = ui_panel(game->ui, box);
    for (int i = 0; i < WEEK; i++) {
        int day = today - (WEEK - 1) + i;
        Rect cell = rect_column(body, i, WEEK, 0);
        bool is_won = daily_is_won(&game->progress, day);
        ui_text(game->ui, rect_cut_top(&cell, 22, 4),
                text_centred(text_coloured(TEXT_CAPTION, day == today ? UI_GOLD : UI_DIM)), names[weekday_of_day(day)]);
        Spot middle = rect_middle(rect_cut_top(&cell, 48, 4));
        if (is_won && i < WEEK - 1 && daily_is_won(&game->progress, day + 1))
            canvas_line(game->canvas, middle, (Spot){middle.x + cell.w, middle.y}, 8, colour_shade(UI_GREEN, 0.7));
        canvas_disc(game->canvas, middle, 23, is_won ? UI_GREEN : UI_NIGHT);
        if (is_won)
            canvas_icon(game->canvas, ICON_CHECK, middle, 28, UI_NIGHT);
        else
            ui_textf(game->ui, rect_around(middle, 40, 30), text_centred(text_coloured(TEXT_LABEL, UI_DIM)), "%d",
                     date_of_day(day).day);
        if (day == today)
            canvas_outline(game->canvas, rect_around(middle, 54, 54), 27, 2.5, UI_GOLD);
        int tries = daily_tries(&game->progress, day);
        if (tries > 0)
            ui_textf(game->ui, cell, text_centred(text_sized(TEXT_CAPTION, 14)), tr_count("%d try", "%d tries", tries),
                     tries);
    }
}

static void draw_figure(Ui *ui, Rect *body, const char *label, double value) {
    Rect row = rect_cut_top(body, 28, 2);
    ui_textf(ui, rect_cut_right(&row, 80, 0), text_aligned(TEXT_LABEL, ALIGN_RIGHT), "%g", value);
    ui_text(ui, row, text_coloured(text_sized(TEXT_LABEL, 18), UI_DIM), label);
}

static void draw_standing(Game *game, const DailyPage *page, Rect box) {
    Ui *ui = game->ui;
    const Progress *progress = &game->progress;
    const Record *record = progress_find(progress, daily_id(page->day).text);
    bool is_won = daily_is_won(progress, page->day);
    int streak = daily_streak(progress, page->day);
    Rect body = ui_panel(ui, box);
    Rect top = rect_centred(rect_cut_top(&body, 60, 0), 130, 60);
    canvas_icon(game->canvas, ICON_FLAME, rect_middle(rect_cut_left(&top, 60, 4)), 54,
                streak > 0 ? FLAME_COLOUR : UI_RAISED);
    ui_textf(ui, top, text_centred(text_sized(TEXT_TITLE, 54)), "%d", streak);
    ui_text(ui, rect_cut_top(&body, 22, 10), text_centred(TEXT_CAPTION),
            tr_count("day in a row", "days in a row", streak));
    draw_figure(ui, &body, tr("Longest streak"), daily_longest_streak(progress));
    draw_figure(ui, &body, tr("Tries today"), daily_tries(progress, page->day));
    if (page->hole.is_ready)
        draw_figure(ui, &body, tr("Par"), level_par(&page->hole.level));
    Button button = {.label = is_won ? tr("Try for better") : tr("Play"),
                     .icon = ICON_PLAY,
                     .look = BUTTON_PRIMARY,
                     .preferred = true,
                     .disabled = !page->hole.is_ready};
    if (ui_button_with(ui, rect_cut_bottom(&body, 56, UI_GAP), button))
        play(game, page);
    Rect row = rect_cut_bottom(&body, 32, 0);
    if (is_won && record->tier != TIER_NONE)
        tier_draw(game, rect_inset(rect_cut_right(&row, row.w / 2, 0), 0, 3), record->tier);
    ui_stars(ui, row, is_won ? record->stars : 0);
}

static void draw_ui(Game *game, void *self) {
    const DailyPage *page = self;
    bool back;
    Rect header;
    Rect body = ui_page(game->ui, tr("Daily hole"), &header, &back);
    ui_text(game->ui, header, text_aligned(text_coloured(TEXT_HEADING, UI_GOLD), ALIGN_RIGHT),
            path_name(daily_id(page->day).text));
    if (ui_is_narrow(game->ui)) {
        body = rect_centred(body, body.w, (body.w - 12) * 9 / 16 + 12 + 2 * 16 + 136 + 340);
        draw_standing(game, page, rect_cut_bottom(&body, 340, 16));
        draw_week(game, rect_cut_bottom(&body, 136, 16), page->day);
    } else {
        ui_need_room(game->ui, 0, 570);
        double picture_height = lesser((body.w - 290 - 12) * 9 / 16, body.h - 12 - 16 - 136);
        body = rect_centred(body, picture_height * 16 / 9 + 290 + 12, picture_height + 12 + 16 + 136);
        draw_week(game, rect_cut_bottom(&body, 136, 16), page->day);
        draw_standing(game, page, rect_cut_right(&body, 274, 16));
    }
    canvas_box(game->canvas, body, UI_RADIUS + 2, UI_RAISED);
    made_hole_draw(&page->hole, game, rect_inset(body, 6, 6));
    Rect words = rect_inset(rect_cut_bottom(&body, 48, 0), 20, 12);
    const char *note = tr("Everyone plays the same hole today.");
    words.w = lesser(words.w, canvas_text_width(game->canvas, TEXT_CAPTION, note));
    ui_backing(game->ui, rect_inset(words, 0, 3));
    ui_text(game->ui, words, text_coloured(TEXT_CAPTION, UI_INK), note);
    if (back)
        game_pop(game);
}

static void close_page(Game *game, void *self) {
    (void)game;
    made_hole_free(&((DailyPage *)self)->hole);
    free(self);
}

static const Screen SCREEN = {.name = "daily",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_page};

void daily_open(Game *game) {
    DailyPage *page = NEW(DailyPage, 1);
    turn_to_today(page);
    game_push(game, &SCREEN, page);
}
