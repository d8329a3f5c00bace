#include "view/menus/colour_rows.h"

#include <stdlib.h>
#include <string.h>

static const unsigned SWATCHES[] = {COLOUR_ROWS_FIRST, 0xff8a2a, 0xffd23d, 0x7be05a, 0x2fc9b0,
                                    0x45a8ff,          0x8a62ff, 0xff6fc4, 0xf4f0e6, 0x50546a};

static bool draw_swatches(Game *game, Rect *body, unsigned *colour) {
    enum { GAP = 3 };
    unsigned old = *colour;
    double side = ui_finger_size(game->ui, 28, GAP);
    int in_row = ui_is_phone(game->ui) ? int_min((int)((body->w + GAP) / (side + GAP)), COUNT_OF(SWATCHES) / 2)
                                       : COUNT_OF(SWATCHES);
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(SWATCHES); i++) {
        if (i % in_row == 0)
            row = rect_cut_top(body, side, i + in_row < COUNT_OF(SWATCHES) ? GAP : UI_GAP);
        Rect rect = rect_column(row, i % in_row, in_row, GAP);
        char name[8];
        snprintf(name, sizeof name, "#%06x", SWATCHES[i]);
        Touch touch = ui_touch(game->ui, rect, name, false);
        canvas_box(game->canvas, rect, 7, colour_hex(SWATCHES[i]));
        ui_focus_ring(game->ui, rect, 7, touch);
        if (SWATCHES[i] == old)
            canvas_icon(game->canvas, ICON_CHECK, rect_middle(rect), 16, UI_NIGHT);
        if (touch.pressed)
            *colour = SWATCHES[i];
    }
    return *colour != old;
}

bool colour_rows_draw(Game *game, Rect *body, unsigned *colour) {
    bool changed = draw_swatches(game, body, colour);
    char typed[16];
    snprintf(typed, sizeof typed, "#%06x", *colour);
    if (!ui_field(game->ui, ui_small_row(game->ui, body), "", typed, sizeof typed))
        return changed;
    const char *digits = *typed == '#' ? typed + 1 : typed;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        ui_toast(game->ui, ICON_WARNING, "%s", tr("A colour is six hexadecimal digits, as #e04040."));
        return changed;
    }
    *colour = (unsigned)strtoul(digits, NULL, 16);
    return true;
}
