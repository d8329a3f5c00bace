#include "screens/puzzle/hud/result_card.h"

#include <stdio.h>

#define STAR_TIME 0.28 // seconds each
#define COUNT_TIME 1.2

enum { CARD_HEIGHT = 672, BUTTON_ROW = 44 };

static double stars_shown(const ResultCard *card) {
    return lesser(card->age / STAR_TIME - 0.5, attempt_result(card->attempt).stars);
}

void result_card_update(ResultCard *card, Audio *audio, double seconds) {
    card->age += seconds;
    if (stars_shown(card) > card->stars_heard)
        audio_cue_step(audio, CUE_STAR, card->stars_heard++);
    if (card->age < COUNT_TIME)
        audio_cue_step(audio, CUE_TALLY, (int)(10 * smooth_step(card->age / COUNT_TIME)));
}

static void draw_stars(const ResultCard *card, Ui *ui, Rect *body) {
    static const char *const TITLES[] = {TRANSLATABLE("Holed!"), TRANSLATABLE("Well shaped!"),
                                         TRANSLATABLE("Perfect!")};
    Result result = attempt_result(card->attempt);
    ui_text(ui, rect_cut_top(body, 40, 2), text_centred(text_sized(TEXT_TITLE, 36)), tr(TITLES[result.stars - 1]));
    ui_stars(ui, rect_cut_top(body, 54, 4), stars_shown(card));
    ui_textf(ui, rect_cut_top(body, 22, 8), text_centred(TEXT_CAPTION),
             result.stars == 3 ? tr("You spent no more than par, %g") : tr("Spend %g or less for three stars"),
             card->attempt->playfield->par);
}

static void draw_line(Ui *ui, Rect *body, const char *label, const char *format, double figure, Colour colour) {
    Rect row = rect_cut_top(body, 23, 0);
    TextStyle style = text_sized(TEXT_LABEL, 18);
    ui_textf(ui, rect_cut_right(&row, 110, 0), text_aligned(style, ALIGN_RIGHT), format, figure);
    ui_text(ui, row, text_coloured(style, colour), label);
}

static void draw_rule(Canvas *canvas, Rect *body) {
    canvas_box(canvas, rect_inset(rect_cut_top(body, 5.5, 0), 0, 2), 0, colour_fade(UI_DIM, 0.5));
}

static void draw_sum(const ResultCard *card, Game *game, Rect *body) {
    Ui *ui = game->ui;
    const Playfield *playfield = card->attempt->playfield;
    const Rules *rules = &playfield->rules;
    Result result = attempt_result(card->attempt);
    int pop_score = card->attempt->state.pop_score;
    const char *label;
    draw_line(ui, body, tr("Budget"), "%.1f", playfield->level->budget, UI_DIM);
    draw_line(ui, body, tr("Spent"), "−%.1f", result.spent, UI_DIM);
    if (playfield->level->coin_count > 0) {
        label = phrase(tr("Coins: %d × %d"), result.coins, rules->coin_value);
        draw_line(ui, body, label, "+%.1f", result.coins * rules->coin_value, UI_DIM);
    }
    draw_rule(game->canvas, body);
    draw_line(ui, body, tr("Balance"), "%.1f", result.balance, UI_INK);
    label = phrase(tr("Balance × %d"), rules->score_per_point);
    draw_line(ui, body, label, "%.0f", result.score - pop_score, UI_DIM);
    if (playfield->level->blob_count > 0) {
        label = phrase(tr("Blobs popped: %d"), result.popped);
        draw_line(ui, body, label, "+%.0f", pop_score, UI_DIM);
    }
    draw_rule(game->canvas, body);

    Rect total = rect_cut_top(body, 44, 0);
    ui_textf(ui, rect_cut_right(&total, 170, 0),
             text_aligned(text_coloured(text_sized(TEXT_TITLE, 38), UI_GOLD), ALIGN_RIGHT), "%d",
             round_to_int(result.score * smooth_step(card->age / COUNT_TIME)));
    ui_text(ui, total, TEXT_HEADING, tr("Score"));
    Rect best = rect_cut_top(body, 20, 4);
    if (card->best_score >= 0)
        ui_textf(ui, best, text_aligned(text_coloured(TEXT_CAPTION, card->is_best ? UI_GREEN : UI_DIM), ALIGN_RIGHT),
                 card->is_best ? tr("A new best!") : tr("Best: %d"), card->best_score);
}

static const char *forward_label(const ResultCard *card, const PuzzleOptions *options) {
    if (options->next_label)
        return tr(options->next_label);
    if (options->is_test)
        return tr("Back to the editor");
    if (options->rolls > 0)
        return tr("End my turn");
    return card->has_next ? tr("Next hole") : tr("Done");
}

// Where nothing follows, the way forward is the way out, and there is no other.
static PuzzleCommand draw_buttons(const ResultCard *card, Ui *ui, const PuzzleOptions *options, Rect *body) {
    PuzzleCommand command = COMMAND_NONE;
    bool is_turn = options->rolls > 0;
    bool offers_leave = card->has_next && !is_turn;
    double height = ui_finger_size(ui, BUTTON_ROW, 8);
    Rect last = rect_cut_bottom(body, height, 8);
    Rect middle = rect_cut_bottom(body, height, 8);
    Button forward = {.label = forward_label(card, options), .icon = ICON_PLAY, .look = BUTTON_PRIMARY};
    if (ui_button_with(ui, rect_cut_bottom(body, greater(height, UI_ROW), 8), forward))
        command = COMMAND_GO_ON;
    Button again = {.label = tr("Try for better"), .icon = ICON_RETRY, .disabled = !card->may_retry};
    if (ui_button_with(ui, rect_cut_left(&middle, 220, 8), again) || ui_back(ui))
        command = COMMAND_TRY_AGAIN;
    if (ui_button_with(ui, middle, (Button){.label = tr("Replay"), .icon = ICON_EYE}))
        command = COMMAND_WATCH;
    if (!is_turn && ui_button_with(ui, rect_cut_left(&last, offers_leave ? 250 : last.w, 8),
                                   (Button){.label = tr("Challenge a friend"), .icon = ICON_SHARE}))
        command = COMMAND_CHALLENGE;
    if (offers_leave && ui_button(ui, last, tr("Leave")))
        command = COMMAND_LEAVE;
    return command;
}

// A phone on its side has room for the card only as two columns.
static PuzzleCommand draw_low(const ResultCard *card, Game *game, const PuzzleOptions *options) {
    Ui *ui = game->ui;
    Rect panel = ui_box(ui_screen(ui), 2 * RESULT_CARD_WIDTH, 440);
    Rect body = ui_panel(ui, rect_moved(panel, 0, panel.h * (1 - ui_ease(ui, "result", 0, 1))));
    Rect left = rect_cut_left(&body, RESULT_CARD_WIDTH - 3 * UI_PADDING, 2 * UI_PADDING);
    draw_stars(card, ui, &left);
    draw_sum(card, game, &left);
    if (card->awards.offered)
        awards_draw(game, rect_cut_top(&body, AWARDS_HEIGHT, 0), &card->awards, card->attempt->playfield->par,
                    card->age);
    return draw_buttons(card, ui, options, &body);
}

PuzzleCommand result_card_draw(const ResultCard *card, Game *game, const PuzzleOptions *options) {
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    if (screen.h < CARD_HEIGHT - 1)
        return draw_low(card, game, options);
    Rect side = ui_is_narrow(ui)
                    ? rect_cut_bottom(&screen, CARD_HEIGHT, UI_GAP)
                    : rect_centred(rect_cut_right(&screen, RESULT_CARD_WIDTH, 0), RESULT_CARD_WIDTH, CARD_HEIGHT);
    Rect body = ui_panel(ui, rect_moved(side, (RESULT_CARD_WIDTH + UI_MARGIN) * (1 - ui_ease(ui, "result", 0, 1)), 0));
    draw_stars(card, ui, &body);
    draw_sum(card, game, &body);
    if (card->awards.offered)
        awards_draw(game, rect_cut_top(&body, AWARDS_HEIGHT, 0), &card->awards, card->attempt->playfield->par,
                    card->age);
    return draw_buttons(card, ui, options, &body);
}
