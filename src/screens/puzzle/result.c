// The card that follows a win.
#include "platform/language.h"
#include "replay/replay.h"
#include "screens/puzzle/play.h"
#include "screens/routes.h"

#define STAR_TIME 0.28 // seconds each

static void draw_figure(Ui *ui, Rect *body, const char *label, int value) {
    Rect row = rect_cut_top(body, 26, 2);
    ui_textf(ui, rect_cut_right(&row, 90, 0), text_aligned(TEXT_LABEL, ALIGN_RIGHT), "%d", value);
    ui_text(ui, row, text_coloured(TEXT_LABEL, UI_DIM), label);
}

static void draw_score(Play *play, Rect *body) {
    Game *game = play->game;
    Ui *ui = game->ui;
    Result result = play->result;
    double earned = lesser(play->result_age / STAR_TIME - 0.5, result.stars),
           counted = smooth_step(play->result_age / 1.2);
    if (earned > play->stars_heard)
        audio_cue_step(game->audio, CUE_STAR, play->stars_heard++);
    if (counted < 1)
        audio_cue_step(game->audio, CUE_TALLY, (int)(10 * counted));
    ui_stars(ui, rect_cut_top(body, 68, 8), earned);
    ui_textf(ui, rect_cut_top(body, 24, 14), text_centred(TEXT_CAPTION),
             result.stars == 3 ? tr("Spent %.1f, within the par of %g") : tr("Spent %.1f; three stars at %g"),
             result.spent, play->playfield->par);
    draw_figure(ui, body, tr("Balance"), result.score - play->attempt->state.pop_score);
    draw_figure(ui, body, tr("Blobs popped"), play->attempt->state.pop_score);
    ui_textf(ui, rect_cut_top(body, 54, 0), text_centred(text_coloured(text_sized(TEXT_TITLE, 48), UI_GOLD)), "%d",
             round_to_int(result.score * counted));
    const Record *record = play->options.id ? progress_find(&game->progress, play->options.id) : NULL;
    Rect row = rect_cut_top(body, 24, 0);
    if (record)
        ui_textf(ui, row, text_centred(text_coloured(TEXT_CAPTION, play->is_best ? UI_GREEN : UI_DIM)),
                 play->is_best ? tr("A new best!") : tr("Best: %d"), record->score);
}

static void go_on(Play *play, const Hole *next) {
    game_pop(play->game);
    if (next)
        puzzle_hole_open(play->game, next);
    else if (play->options.next)
        play->options.next(play->game, play->options.owner);
}

static const char *forward_label(const PuzzleOptions *options, const Hole *next) {
    if (options->is_test)
        return tr("Back to the editor");
    if (options->rolls > 0)
        return tr("End my turn");
    return next || options->next ? tr("Next hole") : tr("Done");
}

void play_draw_result(Play *play) {
    Game *game = play->game;
    Ui *ui = game->ui;
    const PuzzleOptions *options = &play->options;
    Rect screen = ui_screen(ui), side = rect_cut_right(&screen, 380, 0);
    Rect body = ui_panel(ui, rect_moved(rect_centred(side, side.w, 540), 420 * (1 - ui_ease(ui, "result", 0, 1)), 0));
    const char *titles[] = {tr("Holed!"), tr("Well shaped!"), tr("Perfect!")};
    ui_text(ui, rect_cut_top(&body, 48, 8), text_centred(TEXT_TITLE), titles[play->result.stars - 1]);
    draw_score(play, &body);

    const Hole *next = options->hole ? campaign_next(&game->campaign, &game->progress, options->hole) : NULL;
    Rect small = rect_cut_bottom(&body, UI_ROW, UI_GAP), again = rect_cut_bottom(&body, UI_ROW, UI_GAP),
         forward = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    const char *label = forward_label(options, next);
    if (ui_button_with(ui, forward, (Button){.label = label, .icon = ICON_PLAY, .look = BUTTON_PRIMARY}))
        go_on(play, next);
    if (ui_button_with(
            ui, again,
            (Button){.label = tr("Try for better"), .icon = ICON_RETRY, .disabled = !play_has_rolls_left(play)}) ||
        ui_back(ui))
        play_rewind(play);
    if (ui_button_with(ui, rect_column(small, 0, 2, UI_GAP), (Button){.label = tr("Replay"), .icon = ICON_EYE})) {
        Moves moves = moves_from_offsets(&options->level.lattice, play->attempt->ground.offsets);
        game->routes->replay_viewer(game, replay_of_puzzle(&options->level, &moves), options->level.name);
        moves_free(&moves);
    }
    if (ui_button(ui, rect_column(small, 1, 2, UI_GAP), tr("Leave")))
        game_pop(game);
}
