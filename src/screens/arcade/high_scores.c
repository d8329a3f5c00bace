#include "screens/arcade/high_scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/language.h"
#include "replay/store.h"
#include "screens/routes.h"
#include "view/backdrop.h"

typedef struct Board {
    int slow;
} Board;

static Path replay_path(const Game *game, uint64_t checksum) {
    return path_format("%s/replays/arcade-%016" PRIx64 REPLAY_ENDING, game->folders.player.text, checksum);
}

void high_scores_enter(Game *game, const Replay *replay, bool slow, const char *name) {
    TableName table = scores_arcade_table(RULES_VERSION, slow);
    if (scores_rank(&game->scores, table.text, replay->score) == TABLE_SIZE)
        return;
    HighScore entry = {.score = replay->score, .wave = replay->waves, .game = replay->checksum};
    utf8_copy(entry.name, sizeof entry.name, name);
    scores_add(&game->scores, table.text, entry);
    Text text = {0};
    replay_write(replay, &text);
    profile_write(&game->profile, replay_path(game, entry.game).text, &text);
    text_free(&text);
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
        game->routes->replay_file(game, replay_path(game, entry->game).text);
    ui_textf(ui, rect_cut_right(&row, 150, 16), text_aligned(TEXT_HEADING, ALIGN_RIGHT), "%d", entry->score);
    ui_textf(ui, rect_cut_right(&row, 130, 16), text_coloured(TEXT_LABEL, UI_DIM), tr("Wave %d"), entry->wave);
    canvas_text_start(game->canvas, row, TEXT_LABEL, entry->name);
}

static void draw_ui(Game *game, void *self) {
    static const char *const TABLES[] = {TRANSLATABLE("Full speed"), TRANSLATABLE("Slow")};
    Board *board = self;
    bool back;
    Rect header, body = ui_page(game->ui, tr("High scores"), &header, &back);
    ui_tabs(game->ui, rect_cut_right(&header, 380, 0), TABLES, COUNT_OF(TABLES), &board->slow);
    body = rect_centred(body, 760, body.h);
    ScoreTable table = scores_table(&game->scores, scores_arcade_table(RULES_VERSION, board->slow).text);
    for (int rank = 0; rank < TABLE_SIZE; rank++)
        draw_entry(game, ui_row(&body), rank, &table.entries[rank]);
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
    *board = (Board){slow};
    game_push(game, &SCREEN, board);
}
