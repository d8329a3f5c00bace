// What still keeps the cup shut.
#include <stdio.h>

#include "screens/puzzle/hud/hud.h"

static void draw_count(Game *game, Rect row, Icon icon, const char *text) {
    TextStyle style = text_coloured(TEXT_CAPTION, UI_INK);
    canvas_icon(game->canvas, icon, rect_middle(rect_cut_left(&row, 18, 4)), 18, UI_GOLD);
    ui_text(game->ui, row, style, text);
}

void hud_draw_goals(const Puzzle *puzzle, Rect box) {
    Game *game = puzzle->game;
    const Attempt *attempt = puzzle->view.moment.attempt;
    int beacons = attempt->state.beacons_left;
    int guards = attempt->state.guards_left;
    int cups = attempt->playfield->level->cup_count;
    Rect body = hud_plate(game->canvas, box);
    if (attempt_cups_are_open(attempt)) {
        canvas_icon(game->canvas, ICON_FLAG, rect_middle(rect_cut_left(&body, 24, 8)), 24, UI_GREEN);
        ui_text(game->ui, body, text_coloured(TEXT_LABEL, UI_GREEN),
                tr_count("The cup is open", "The cups are open", cups));
        return;
    }
    Rect top = rect_cut_top(&body, body.h / 2, 0);
    canvas_icon(game->canvas, ICON_LOCK, rect_middle(rect_cut_left(&top, 18, 4)), 18, UI_DIM);
    ui_text(game->ui, top, TEXT_CAPTION, tr_count("To open the cup", "To open the cups", cups));
    const char *text;
    bool has_both = beacons > 0 && guards > 0;
    if (beacons > 0) {
        text = phrase(has_both ? tr("light %d") : tr_count("light %d beacon", "light %d beacons", beacons), beacons);
        Rect part = has_both ? rect_cut_left(&body, 0.47 * body.w, 4) : body;
        draw_count(game, part, ICON_BEACON, text);
    }
    if (guards > 0) {
        text = phrase(has_both ? tr("pop %d") : tr_count("pop %d guard", "pop %d guards", guards), guards);
        draw_count(game, body, ICON_CROWN, text);
    }
}
