// The balance, and the stars that are at stake.
#include <stdio.h>

#include "screens/puzzle/hud/hud.h"

// The whole meter is the budget; the marks on it are how far three stars and two stars reach.
static void draw_meter(Game *game, Rect bar, const Attempt *attempt) {
    const Playfield *playfield = attempt->playfield;
    Result now = attempt_result(attempt);
    double whole = greater(greater(now.spent + now.balance, playfield->par), 0.1);
    Colour colour = attempt_stars_at_stake(attempt) == 3 ? UI_GOLD : UI_BLUE;
    ui_meter(game->ui, bar, ui_ease(game->ui, "spent", now.spent / whole, now.spent / whole),
             now.balance < 0 ? UI_RED : colour);
    const double limits[] = {playfield->par, playfield->rules.two_stars * playfield->par};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        double x = bar.x + bar.w * limits[i] / whole;
        if (x < bar.x + bar.w)
            canvas_line(game->canvas, (Spot){x, bar.y - 1}, (Spot){x, bar.y + bar.h + 1}, 2.5,
                        i == 0 ? UI_INK : UI_DIM);
    }
}

// In outline, as none is won yet.
static void draw_stake(Game *game, Rect row, const Attempt *attempt) {
    TextStyle style = text_sized(TEXT_CAPTION, 14);
    const char *words = tr("A win earns");
    ui_text(game->ui, rect_cut_left(&row, lesser(canvas_text_width(game->canvas, style, words) + 1, row.w - 54), 4),
            style, words);
    for (int i = 0; i < attempt_stars_at_stake(attempt); i++)
        canvas_icon(game->canvas, ICON_STAR_EMPTY, rect_middle(rect_cut_left(&row, 16, 0)), 16, UI_GOLD);
}

void hud_draw_budget(const Puzzle *puzzle, Rect box) {
    Game *game = puzzle->game;
    Ui *ui = game->ui;
    const Attempt *attempt = puzzle->view.moment.attempt;
    const Playfield *playfield = attempt->playfield;
    Result now = attempt_result(attempt);
    Rect body = hud_plate(game->canvas, box);

    Rect balance = rect_cut_left(&body, 84, 10);
    ui_text(ui, rect_cut_top(&balance, 20, 0), text_sized(TEXT_CAPTION, 14),
            now.balance < 0 ? tr("Overdrawn") : tr("Balance"));
    ui_textf(ui, balance, text_coloured(text_sized(TEXT_TITLE, 30), now.balance < 0 ? UI_RED : UI_GREEN), "%.1f",
             now.balance);

    ui_textf(ui, rect_cut_top(&body, 22, 1), text_coloured(text_sized(TEXT_CAPTION, 15), UI_INK),
             tr("Spent %.1f · Par %g"), now.spent, playfield->par);
    draw_meter(game, rect_cut_top(&body, 8, 2), attempt);
    if (playfield->level->coin_count > 0) {
        int coins_taken = puzzle->phase == PUZZLE_SCULPTING ? puzzle->forecast.preview.shown->result.coins : now.coins;
        Rect coins = rect_cut_right(&body, 58, 0);
        canvas_icon(game->canvas, ICON_COIN, rect_middle(rect_cut_left(&coins, 16, 2)), 16, UI_GOLD);
        ui_textf(ui, coins, text_aligned(text_sized(TEXT_CAPTION, 14), ALIGN_RIGHT), "%d/%d", coins_taken,
                 playfield->level->coin_count);
    }
    draw_stake(game, body, attempt);

    const char *tip = phrase(tr("Spend no more than par, %g, for three stars, or %g for two"), playfield->par,
                             playfield->rules.two_stars * playfield->par);
    ui_touch(ui, box, tr("Balance"), false);
    ui_tip(ui, tip);
}
