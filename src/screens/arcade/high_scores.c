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
    Scores scores;
    int slow;
} Board;

static Path scores_path(const Game *game) {
    return path_format("%s/scores.yaml", game->folders.player.text);
}

static Path replay_path(const Game *game, uint64_t checksum) {
    return path_format("%s/replays/arcade-%016" PRIx64 REPLAY_ENDING, game->folders.player.text, checksum);
}

Scores high_scores_load(Game *game) {
    Scores scores = {0};
    Error error;
    Path path = scores_path(game);
    if (file_info(path.text).exists && !scores_load(path.text, &scores, &error))
        game_set_aside(game, path.text, &error);
    return scores;
}

void high_scores_enter(Game *game, const Replay *replay, bool slow, const char *name) {
    Scores scores = high_scores_load(game);
    if (scores_rank(&scores, slow, replay->score) == TABLE_SIZE)
        return;
    HighScore entry = {.score = replay->score, .wave = replay->waves, .game = replay->checksum};
    SDL_utf8strlcpy(entry.name, name, sizeof entry.name);
    SDL_utf8strlcpy(scores.last_name, name, sizeof scores.last_name);
    scores_add(&scores, slow, entry);
    Text text = {0};
    replay_write(replay, &text);
    game_save(game, replay_path(game, entry.game).text, &text);
    text_clear(&text);
    scores_write(&scores, &text);
    game_save(game, scores_path(game).text, &text);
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
    for (int rank = 0; rank < TABLE_SIZE; rank++)
        draw_entry(game, ui_row(&body), rank, &board->scores.tables[board->slow][rank]);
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
    *board = (Board){high_scores_load(game), slow};
    game_push(game, &SCREEN, board);
}
