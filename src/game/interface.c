#include "game/interface.h"

#include <string.h>

#include "game/journal.h"
#include "game/stack.h"

static void draw_report(Game *game) {
    if (game->report_count > 0 && ui_ask(game->ui, game->reports[0].title, tr_error(game->reports[0].error.text),
                                         (const char *[]){tr("OK")}, 1) == 0)
        memmove(game->reports, game->reports + 1, --game->report_count * sizeof(Report));
}

void interface_draw(Game *game, double seconds) {
    static const Cue CUES[] = {
        [UI_MOVED] = CUE_HOVER, [UI_ACCEPTED] = CUE_CLICK, [UI_WENT_BACK] = CUE_BACK, [UI_REFUSED] = CUE_ERROR};
    const Layer *top = &game->stack->layers[game->stack->count - 1];
    int cut = canvas_cut_texts(game->canvas);
    ui_begin(game->ui, seconds);
    if (top->screen->draw_ui)
        top->screen->draw_ui(game, top->self);
    draw_report(game);
    UiSound sound = ui_end(game->ui);
    if (sound != UI_SILENT)
        audio_cue(game->audio, CUES[sound]);
    Colour dark = colour_fade(UI_NIGHT, smooth_step(game->stack->darkness));
    canvas_sweep(game->canvas, canvas_bounds(game->canvas), dark, dark);
    canvas_flush(game->canvas);
    if (canvas_cut_texts(game->canvas) > cut)
        journal("text cut short on %s: %s", top->screen->name, canvas_last_cut_text(game->canvas));
}

void interface_describe(Game *game) {
    Text now = {0};
    ui_describe(game->ui, &now);
    if (strcmp(text_string(&now), text_string(&game->described)) != 0)
        journal("widgets%s", text_string(&now));
    text_free(&game->described);
    game->described = now;
}
