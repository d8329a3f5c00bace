#include "screens/puzzle/new_things.h"

#include "game/journal.h"
#include "screens/puzzle/hud/hud.h"

enum { ICON_ROOM = 28, BUTTON_WIDTH = 120, GAP = 10, PLATE_EDGES = 28 };

void new_things_next(NewThings *things, Progress *progress) {
    if (!new_things_remain(things))
        return;
    const Introduction *card = &things->due.items[things->read++];
    introduction_note_seen(card, progress);
    journal("met %s", card->name);
}

bool new_things_draw(const NewThings *things, Game *game, Rect strip) {
    if (!new_things_remain(things))
        return false;
    const Introduction *card = &things->due.items[things->read];
    Canvas *canvas = game->canvas;
    Colour colour = colour_mix(colour_hex(card->colour), UI_INK, 0.35);
    TextStyle title = {.size = 19, .colour = colour, .bold = true, .middle = true};
    TextStyle text = {.size = 16, .colour = UI_INK, .wrap = true, .middle = true};
    double title_width = lesser(canvas_text_width(canvas, title, tr(card->title)) + 2, strip.w / 4);
    double width = ICON_ROOM + title_width + canvas_text_width(canvas, text, tr(card->text)) + 2 * GAP + PLATE_EDGES;

    double old = canvas_opacity(canvas, ui_ease(game->ui, card->name, 0, 1));
    Rect plate = rect_cut_left(&strip, lesser(width, strip.w - BUTTON_WIDTH - GAP), GAP / 2.0);
    Rect body = hud_plate(canvas, plate);
    canvas_outline(canvas, plate, UI_RADIUS - 2, 2, colour);
    canvas_icon(canvas, card->icon, rect_middle(rect_cut_left(&body, ICON_ROOM, GAP)), ICON_ROOM, colour);
    ui_text(game->ui, ui_is_narrow(game->ui) ? rect_cut_top(&body, 22, 3) : rect_cut_left(&body, title_width, GAP),
            title, tr(card->title));
    ui_text(game->ui, rect_inset(body, 0, -3), text, tr(card->text));
    canvas_opacity(canvas, old);
    bool is_last = things->read + 1 == things->due.count;
    return ui_button(game->ui, rect_cut_left(&strip, BUTTON_WIDTH, 0), is_last ? tr("Got it") : tr("Next"));
}
