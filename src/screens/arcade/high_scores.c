#include "screens/arcade/high_scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "language/language.h"
#include "screens/routes.h"
#include "view/live/replay_files.h"
#include "view/menus/backdrop.h"

typedef struct ScoreTab {
    const char *title;
    int rules;
    bool slow;
} ScoreTab;

// Those of older rules come last, and are shown only if there are scores in them.
static const ScoreTab TABS[] = {{TRANSLATABLE("Full speed"), RULES_VERSION, false},
                                {TRANSLATABLE("Slow"), RULES_VERSION, true},
                                {TRANSLATABLE("Old rules"), 1, false},
                                {TRANSLATABLE("Old, slow"), 1, true}};

typedef struct Board {
    int tab; // among those shown
    Scroll scroll;
} Board;

static Path replay_name(uint64_t checksum) {
    return path_format("arcade-%016" PRIx64, checksum);
}

void high_scores_enter(Game *game, const Replay *replay, bool slow, const char *name) {
    TableName table = scores_arcade_table(RULES_VERSION, slow);
    if (scores_rank(&game->scores, table.text, replay->score) == TABLE_SIZE)
        return;
    HighScore entry = {.score = replay->score, .wave = replay->waves, .game = replay->checksum};
    utf8_copy(entry.name, sizeof entry.name, name);
    scores_add(&game->scores, table.text, entry);
    keep_replay(game, replay_name(entry.game).text, replay);
    journal("high score of %d by %s", entry.score, entry.name);
}

static void draw_entry(Game *game, Rect row, int rank, const HighScore *entry) {
    Ui *ui = game->ui;
    canvas_box(game->canvas, row, 10, colour_fade(UI_RAISED, entry->score > 0 ? 0.55 : 0.2));
    ui_textf(ui, rect_cut_left(&row, 56, 8), text_centred(text_coloured(TEXT_HEADING, rank < 3 ? UI_GOLD : UI_DIM)),
             "%d", rank + 1);
    if (entry->score == 0)
        return;
    if (ui_button_with(ui, rect_inset(rect_cut_right(&row, 60, 16), 5, 5),
                       (Button){.icon = ICON_EYE, .tip = tr("Replay")}))
        game->routes->replay_file(game, kept_replay_path(game, replay_name(entry->game).text).text);
    ui_textf(ui, rect_cut_right(&row, 0.26 * row.w, 16), text_aligned(TEXT_HEADING, ALIGN_RIGHT), "%d", entry->score);
    ui_textf(ui, rect_cut_right(&row, 0.35 * row.w, 16), text_coloured(TEXT_LABEL, UI_DIM), tr("Wave %d"), entry->wave);
    canvas_text_start(game->canvas, row, TEXT_LABEL, entry->name);
}

static void draw_ui(Game *game, void *self) {
    Board *board = self;
    const char *titles[COUNT_OF(TABS)];
    ScoreTable tables[COUNT_OF(TABS)];
    int count = 0;
    for (const ScoreTab *tab = TABS; tab < TABS + COUNT_OF(TABS); tab++) {
        titles[count] = tab->title;
        tables[count] = scores_table(&game->scores, scores_arcade_table(tab->rules, tab->slow).text);
        if (tab->rules == RULES_VERSION || tables[count].count > 0)
            count++;
    }
    bool back;
    Rect header;
    Rect body = ui_page(game->ui, tr("High scores"), &header, &back);
    ui_tabs(game->ui, ui_is_narrow(game->ui) ? ui_row(&body) : rect_cut_right(&header, 140 * count, 0), titles, count,
            &board->tab);
    Rect rows = ui_scroll_begin(game->ui, ui_box(body, 772, body.h), &board->scroll);
    for (int rank = 0; rank < TABLE_SIZE; rank++)
        draw_entry(game, ui_row(&rows), rank, &tables[board->tab].entries[rank]);
    ui_scroll_end(game->ui, rows);
    if (back)
        game_pop(game);
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_EMBER);
}

static const Screen SCREEN = {
    .name = "high scores", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = screen_free};

void high_scores_open(Game *game, bool slow) {
    Board *board = NEW(Board, 1);
    board->tab = slow ? 1 : 0;
    game_push(game, &SCREEN, board);
}
