#include "screens/rush/cards.h"

#include "view/live/rush_view.h"
#include "view/live/score_sheet.h"
#include "view/live/steer_input.h"

void run_intro_draw(Game *game, const RunCard *card) {
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    if (*card->caption)
        ui_text(ui, rect_cut_top(&screen, 22, 0), text_shadowed(text_centred(TEXT_CAPTION)), card->caption);
    ui_text(ui, rect_cut_top(&screen, 48, 0), text_shadowed(text_centred(TEXT_TITLE)), card->name);
    ui_text(ui, ui_box(rect_cut_top(&screen, 80, 0), 820, 80), text_shadowed(text_centred(TEXT_BODY)), card->text);
    bool is_narrow = ui_is_narrow(ui);
    double height = is_narrow ? 210 : 136;
    screen = ui_above_thumbs(ui, screen);
    Rect body = ui_panel(ui, ui_box(rect_cut_bottom(&screen, height, 0), 810, height));
    ui_text(ui, rect_cut_bottom(&body, 28, 2), text_centred(text_coloured(TEXT_LABEL, UI_GREEN)),
            tr("Move when you are ready."));
    Rect times = is_narrow ? rect_cut_top(&body, 72, UI_GAP) : rect_cut_left(&body, 310, UI_GAP);
    rush_medals_draw(game, rect_cut_top(&times, times.h / 2, 0), card->rush->live.level.rush.gold, card->best);
    if (card->best > 0)
        ui_textf(ui, times, text_centred(TEXT_LABEL), tr("Your best: %.2f"), card->best);
    else
        ui_text(ui, times, text_centred(TEXT_CAPTION), tr("Light every beacon, then sink the ball"));
    steer_prompts_draw(game, body, tr("Heave a hill"));
}

static void draw_verdict(Game *game, const RunCard *card, Rect *body, double age) {
    static const char *const TITLES[RUSH_MEDAL_COUNT] = {[RUSH_NO_MEDAL] = TRANSLATABLE("Finished"),
                                                         [RUSH_BRONZE] = TRANSLATABLE("Bronze!"),
                                                         [RUSH_SILVER] = TRANSLATABLE("Silver!"),
                                                         [RUSH_GOLD] = TRANSLATABLE("Gold!")};
    Ui *ui = game->ui;
    double gold = card->rush->live.level.rush.gold;
    double time = rush_seconds(card->rush->tick);
    RushMedal medal = rush_medal_for(gold, time);
    Rect top = rect_cut_top(body, 104, 4);
    double size = 92 * smooth_step(age / 0.25) * (1 + 0.25 * sin(14 * age) * exp(-5 * age));
    canvas_icon(game->canvas, ICON_MEDAL, rect_middle(rect_cut_left(&top, 120, UI_GAP)), size,
                rush_medal_colour(medal));
    ui_text(ui, rect_cut_top(&top, 28, 0),
            text_coloured(TEXT_HEADING, medal == RUSH_NO_MEDAL ? UI_INK : rush_medal_colour(medal)), tr(TITLES[medal]));
    ui_textf(ui, rect_cut_top(&top, 54, 0), text_sized(TEXT_TITLE, 52), "%.2f", time);
    if (card->best > 0 && time < card->best)
        ui_textf(ui, top, text_coloured(TEXT_CAPTION, UI_GREEN), tr("A record, by %.2f s"), card->best - time);
    else if (card->best > 0)
        ui_textf(ui, top, TEXT_CAPTION, tr("Your best: %.2f"), card->best);
    rush_medals_draw(game, rect_cut_top(body, 36, 8), gold, card->best > 0 ? lesser(card->best, time) : time);
}

static RunChoice draw_choices(Game *game, const RunCard *card, Rect body) {
    Ui *ui = game->ui;
    RunChoice choice = RUN_UNDECIDED;
    Rect row = ui_row(&body);
    Button retry = {.label = tr("Retry"), .icon = ICON_RETRY, .shortcut = ACTION_RETRY};
    Button next = {.label = tr("Next"), .icon = ICON_PLAY};
    Button *primary = card->has_next ? &next : &retry;
    primary->look = BUTTON_PRIMARY;
    primary->preferred = true;
    if (ui_button_with(ui, rect_column(row, 0, card->has_next ? 2 : 1, UI_GAP), retry))
        choice = RUN_RETRY;
    if (card->has_next && ui_button_with(ui, rect_column(row, 1, 2, UI_GAP), next))
        choice = RUN_NEXT;
    row = ui_row(&body);
    if (ui_button_with(ui, rect_column(row, 0, 2, UI_GAP), (Button){.label = tr("Replay"), .icon = ICON_EYE}))
        choice = RUN_REPLAY;
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), tr("Leave")) || ui_back(ui))
        choice = RUN_LEAVE;
    return choice;
}

RunChoice run_result_draw(Game *game, const RunCard *card, double age) {
    ScoreSheet sheet = score_sheet_of_rush(card->rush);
    Rect body = ui_window(game->ui, 460, 364 + sheet.count * SCORE_LINE_HEIGHT, card->name);
    if (card->rush->phase == RUSH_FINISHED)
        draw_verdict(game, card, &body, age);
    else
        ui_text(game->ui, rect_cut_top(&body, 152, 0), text_centred(TEXT_TITLE), tr("Out of time."));
    score_sheet_draw(&sheet, game, &body);
    rect_cut_top(&body, 14, 0);
    return draw_choices(game, card, body);
}
