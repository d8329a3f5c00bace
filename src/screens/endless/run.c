#include "screens/endless/run.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/endless.h"
#include "game/journal.h"
#include "game/routes.h"
#include "generate/generate.h"
#include "view/menus/backdrop.h"
#include "view/menus/made_hole.h"

typedef enum RunDialog { RUN_NO_DIALOG, RUN_ASKING_TO_END, RUN_ASKING_NAME } RunDialog;

typedef struct RunPage {
    MadeHole holes[RISK_COUNT];
    Risk chosen;
    bool has_won; // the chosen hole; its best result counts once the player leaves it
    Result best;
    RunDialog dialog;
    char name[SCORE_NAME_SIZE];
    bool has_ended;
    EndlessRun shown; // it outlasts the run while the page fades
    int *rank;
} RunPage;

static const struct {
    const char *title;
    unsigned colour;
} RISK_LOOKS[RISK_COUNT] = {[RISK_SAFE] = {TRANSLATABLE("Safe"), 0x7be05a},
                            [RISK_FAIR] = {TRANSLATABLE("Fair"), 0xffcf48},
                            [RISK_BOLD] = {TRANSLATABLE("Bold"), 0xff8f88}};

static void order_holes(Game *game, RunPage *page) {
    page->shown = game->progress.run;
    for (Risk risk = 0; risk < RISK_COUNT; risk++)
        made_hole_order(&page->holes[risk], endless_recipe(&page->shown, risk));
    journal("endless: %d won, budget %.1f, total %d", page->shown.holes_won, page->shown.budget, page->shown.total);
}

static void keep_best(Game *game, void *owner, const Moves *moves, Result result) {
    (void)moves;
    RunPage *page = owner;
    if (page->has_won && result.score <= page->best.score)
        return;
    page->has_won = true;
    game->progress.run = page->shown; // a better win takes the place of the last
    page->best = result;
    endless_note_win(&game->progress, page->chosen, level_par(&page->holes[page->chosen].level), result);
}

static void come_back(Game *game, void *owner) {
    (void)game;
    (void)owner;
}

static void play(Game *game, RunPage *page, Risk risk) {
    page->chosen = risk;
    Path caption = path_format("%s · %d", tr("Endless"), page->shown.holes_won + 1);
    game->routes->puzzle(game, (PuzzleOptions){.level = endless_level(&page->shown, &page->holes[risk].level),
                                               .caption = caption.text,
                                               .flies = true,
                                               .forbids_hints = true,
                                               .won = keep_best,
                                               .next = come_back,
                                               .owner = page});
}

static void shown(Game *game, void *self) {
    RunPage *page = self;
    if (page->has_won)
        order_holes(game, page);
    page->has_won = false;
    screen_play_title_tune(game, self);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    RunPage *page = self;
    for (Risk risk = 0; risk < RISK_COUNT; risk++)
        if (!made_hole_work(&page->holes[risk], game))
            break;
}

static void draw(Game *game, void *self) {
    backdrop_draw(game, ((RunPage *)self)->shown.holes_won / 3 % WORLD_COUNT);
}

static void draw_term(Ui *ui, Rect *body, const char *label, const char *format, double value, Colour colour) {
    Rect row = rect_cut_top(body, 26, 0);
    ui_textf(ui, rect_cut_right(&row, 80, 0), text_aligned(text_coloured(TEXT_LABEL, colour), ALIGN_RIGHT), format,
             value);
    ui_text(ui, row, TEXT_CAPTION, label);
}

static void draw_offer(Game *game, RunPage *page, Risk risk, Rect card) {
    Ui *ui = game->ui;
    const MadeHole *hole = &page->holes[risk];
    Colour colour = colour_hex(RISK_LOOKS[risk].colour);
    Touch touch = ui_touch(ui, card, tr(RISK_LOOKS[risk].title), risk == RISK_SAFE);
    card.y -= 5 * touch.glow;
    canvas_box(game->canvas, card, UI_RADIUS, colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(ui, card, UI_RADIUS, touch);
    Rect body = rect_inset(card, 6, 6);
    if (ui_is_narrow(ui))
        made_hole_draw(hole, game, rect_cut_left(&body, body.h * 16 / 9, 0));
    else
        made_hole_draw(hole, game, rect_cut_top(&body, body.w * 9 / 16, 6));
    body = rect_inset(body, 10, 0);
    Rect heading = rect_cut_top(&body, 34, 4);
    for (int pip = MAX_DIFFICULTY; pip >= MIN_DIFFICULTY; pip--)
        canvas_disc(game->canvas, rect_middle(rect_cut_right(&heading, 16, 0)), 6,
                    pip <= hole->recipe.difficulty ? colour : UI_NIGHT);
    ui_text(ui, heading, text_coloured(TEXT_HEADING, colour), tr(RISK_LOOKS[risk].title));
    if (!hole->is_ready)
        return;
    double par = level_par(&hole->level);
    Prize prize = endless_prize(&page->shown, risk, par);
    bool can_afford = endless_can_afford(&page->shown, &hole->level);
    draw_term(ui, &body, can_afford ? tr("Par") : tr("Par: over your budget"), "%g", par, can_afford ? UI_INK : UI_RED);
    draw_term(ui, &body, tr("Pays back"), "+%g", prize.refund, UI_GREEN);
    draw_term(ui, &body, tr("Points"), "+%g", prize.points, UI_GOLD);
    if (touch.pressed && !page->has_ended)
        play(game, page, risk);
}

static void draw_figure(Game *game, Rect box, const char *label, const char *format, double value, Colour colour) {
    Rect body = ui_panel(game->ui, box);
    ui_text(game->ui, rect_cut_top(&body, 20, 0), text_centred(TEXT_CAPTION), label);
    ui_textf(game->ui, body, text_centred(text_coloured(TEXT_TITLE, colour)), format, value);
}

static bool is_out_of_budget(const RunPage *page) {
    for (Risk risk = 0; risk < RISK_COUNT; risk++)
        if (!page->holes[risk].is_ready || endless_can_afford(&page->shown, &page->holes[risk].level))
            return false;
    return true;
}

static void end_run(Game *game, RunPage *page) {
    page->dialog = RUN_NO_DIALOG;
    page->has_ended = true;
    *page->rank = endless_finish(&game->progress, &game->scores, page->name);
    audio_cue(game->audio, *page->rank < TABLE_SIZE ? CUE_HIGH_SCORE : CUE_GAME_OVER);
    journal("endless: ended at rank %d", *page->rank);
    game_pop(game);
}

static void ask_name_or_end(Game *game, RunPage *page) {
    if (page->shown.total > 0 && scores_rank(&game->scores, ENDLESS_TABLE, page->shown.total) < TABLE_SIZE)
        page->dialog = RUN_ASKING_NAME;
    else
        end_run(game, page);
}

static void draw_dialog(Game *game, RunPage *page) {
    if (page->dialog == RUN_ASKING_TO_END) {
        const char *answers[] = {tr("End it"), tr("Play on")};
        int answer = ui_ask(game->ui, tr("End the run?"), tr("To take a break instead, just go back: the run is kept."),
                            answers, COUNT_OF(answers));
        if (answer == 0)
            ask_name_or_end(game, page);
        else if (answer > 0)
            page->dialog = RUN_NO_DIALOG;
    } else if (page->dialog == RUN_ASKING_NAME) {
        Entry entry = ui_enter_text(game->ui, tr("Your name, for the table"), page->name, sizeof page->name);
        if (entry == ENTRY_ACCEPTED)
            end_run(game, page);
        else if (entry == ENTRY_CANCELLED)
            page->dialog = RUN_NO_DIALOG;
    }
}

static void draw_ui(Game *game, void *self) {
    RunPage *page = self;
    Ui *ui = game->ui;
    const EndlessRun *run = &page->shown;
    bool is_over = is_out_of_budget(page);
    bool back;
    Rect header;
    Rect body = ui_page(ui, tr("Endless"), &header, &back);
    Button end = {.label = tr("End the run"), .icon = ICON_FLAG, .look = is_over ? BUTTON_PRIMARY : BUTTON_QUIET};
    if (ui_button_with(ui, rect_cut_right(&header, lesser(header.w, 220), 0), end) && !page->has_ended) {
        if (is_over)
            ask_name_or_end(game, page);
        else
            page->dialog = RUN_ASKING_TO_END;
    }
    bool is_narrow = ui_is_narrow(ui);
    bool is_low = ui_is_low(ui);
    if (is_low)
        body = ui_box(body, 810, body.h); // which makes the pictures low enough
    double card_height = is_narrow ? 144 : (rect_column(body, 0, RISK_COUNT, UI_GAP).w - 12) * 9 / 16 + 146;
    body = ui_box(body, body.w, 100 + 84 + (is_narrow ? RISK_COUNT : 1) * card_height + 20);
    Rect figures = rect_cut_top(&body, is_low ? 90 : 100, is_low ? 4 : 20);
    draw_figure(game, rect_column(figures, 0, 3, 16), tr("Holes won"), "%g", run->holes_won, UI_INK);
    draw_figure(game, rect_column(figures, 1, 3, 16), tr("Budget"), "%.1f", ui_ease(ui, "budget", 0, run->budget),
                is_over ? UI_RED : UI_GREEN);
    draw_figure(game, rect_column(figures, 2, 3, 16), tr("Total"), "%.0f", ui_ease(ui, "total", 0, run->total),
                UI_GOLD);
    ui_text(ui, rect_cut_top(&body, is_low ? 36 : 48, is_low ? 4 : 16), text_centred(TEXT_HEADING),
            is_over ? tr("No known win fits your budget. Beat one, or end the run.") : tr("Choose your next hole"));
    Cells cards = ui_cells(ui, &body, RISK_COUNT, is_narrow ? 1 : RISK_COUNT, card_height);
    for (Risk risk = 0; risk < RISK_COUNT; risk++)
        draw_offer(game, page, risk, ui_cell(cards, (int)risk));
    draw_dialog(game, page);
    if (back)
        game_pop(game);
}

static void close_page(Game *game, void *self) {
    (void)game;
    RunPage *page = self;
    for (Risk risk = 0; risk < RISK_COUNT; risk++)
        made_hole_free(&page->holes[risk]);
    free(page);
}

static const Screen SCREEN = {.name = "endless run",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_page};

void run_open(Game *game, int *rank) {
    RunPage *page = NEW(RunPage, 1);
    page->rank = rank;
    utf8_copy(page->name, sizeof page->name, *game->scores.last_name ? game->scores.last_name : tr("Player"));
    order_holes(game, page);
    game_push(game, &SCREEN, page);
}
