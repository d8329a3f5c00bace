// Endless's front page: its rules, its table, and the way into a run.
#include "campaign/endless.h"
#include "base/memory.h"
#include "platform/fresh_seed.h"
#include "screens/endless/run.h"
#include "screens/routes.h"
#include "view/menus/backdrop.h"

typedef struct FrontPage {
    int rank; // of the run that has just ended, or TABLE_SIZE
} FrontPage;

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_LAGOON);
}

static void draw_table(Game *game, Rect box, int marked) {
    Ui *ui = game->ui;
    ScoreTable table = scores_table(&game->scores, ENDLESS_TABLE);
    Rect body = ui_panel(ui, box);
    ui_text(ui, rect_cut_top(&body, 36, UI_GAP), TEXT_HEADING, tr("Best runs"));
    double height = body.h / TABLE_SIZE;
    for (int rank = 0; rank < TABLE_SIZE; rank++) {
        const HighScore *entry = &table.entries[rank];
        Rect row = rect_cut_top(&body, height - 5, 5);
        canvas_box(game->canvas, row, 10, colour_fade(UI_RAISED, rank < table.count ? 0.7 : 0.25));
        if (rank == marked)
            canvas_outline(game->canvas, row, 10, 2.5, UI_GREEN);
        ui_textf(ui, rect_cut_left(&row, 48, 4), text_centred(text_coloured(TEXT_LABEL, rank < 3 ? UI_GOLD : UI_DIM)),
                 "%d", rank + 1);
        if (rank >= table.count)
            continue;
        row.w -= 14;
        ui_textf(ui, rect_cut_right(&row, 90, 8), text_aligned(TEXT_LABEL, ALIGN_RIGHT), "%d", entry->score);
        ui_textf(ui, rect_cut_right(&row, 90, 8), text_aligned(TEXT_CAPTION, ALIGN_RIGHT),
                 tr_count("%d hole", "%d holes", entry->wave), entry->wave);
        canvas_text_start(game->canvas, row, TEXT_LABEL, entry->name);
    }
}

static void draw_rule(Game *game, Rect *body, Icon icon, const char *title, const char *text) {
    Rect row = rect_cut_top(body, ui_is_phone(game->ui) ? 84 : 112, UI_GAP);
    Spot middle = {rect_cut_left(&row, 52, 14).x + 26, row.y + 28};
    canvas_disc(game->canvas, middle, 26, UI_RAISED);
    canvas_icon(game->canvas, icon, middle, 30, UI_GOLD);
    ui_text(game->ui, rect_cut_top(&row, 28, 2), text_sized(TEXT_LABEL, 22), title);
    ui_text(game->ui, row, text_coloured(text_sized(TEXT_BODY, 18), UI_DIM), text);
}

static void draw_rules(Game *game, FrontPage *page, Rect box) {
    Ui *ui = game->ui;
    const EndlessRun *run = &game->progress.run;
    bool is_running = endless_is_running(&game->progress);
    Rect body = ui_panel(ui, box);
    rect_cut_top(&body, 6, 0);
    draw_rule(game, &body, ICON_COIN, tr("One budget"),
              tr("What you leave on one hole is what you have for the next."));
    draw_rule(game, &body, ICON_DICE, tr("Three holes to choose from"),
              tr("A bold hole scores more, and pays back less of its par."));
    draw_rule(game, &body, ICON_CLOCK, tr("Every run ends"),
              tr("The holes grow harder and pay back less. There are no hints."));
    Button button = {.label = is_running ? tr("Continue the run") : tr("Start a run"),
                     .icon = ICON_PLAY,
                     .look = BUTTON_PRIMARY,
                     .preferred = true};
    if (ui_button_with(ui, rect_cut_bottom(&body, 60, UI_GAP), button)) {
        if (!is_running)
            endless_start(&game->progress, fresh_seed());
        page->rank = TABLE_SIZE;
        run_open(game, &page->rank);
    }
    if (is_running)
        ui_textf(ui, rect_cut_bottom(&body, 26, 0), text_centred(text_coloured(TEXT_CAPTION, UI_GOLD)),
                 tr("Hole %d · budget %.1f · total %d"), run->holes_won + 1, run->budget, run->total);
}

static void draw_ui(Game *game, void *self) {
    FrontPage *page = self;
    bool back;
    Rect body = ui_page(game->ui, tr("Endless"), NULL, &back);
    bool is_narrow = ui_is_narrow(game->ui);
    body = ui_box(body, body.w, is_narrow ? 1000 : 520);
    draw_rules(game, page, is_narrow ? rect_cut_top(&body, 430, UI_GAP) : rect_cut_left(&body, 0.44 * body.w, 16));
    draw_table(game, body, page->rank);
    if (back)
        game_pop(game);
}

static const Screen SCREEN = {.name = "endless",
                              .groups = GROUP_MENU,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = screen_free};

void endless_open(Game *game) {
    FrontPage *page = NEW(FrontPage, 1);
    page->rank = TABLE_SIZE;
    game_push(game, &SCREEN, page);
}
