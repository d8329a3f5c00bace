// Content that is taller than its view.
#include "ui/parts.h"

enum { BAR_ROOM = 18, INSET = 6, ENDLESS = 1000000 };

enum { HELD_BY_SWIPE = 3, LEAST_SWIPE = 12 };
#define GLIDE_TIME 0.2 // seconds: how far a swipe carries on at its last speed

// A finger that goes up or down takes the content along, and lets go of the widget that it came down on.
static void follow_finger(Ui *ui, Rect view, Scroll *scroll) {
    const Input *input = ui->input;
    Spot moved = {ui_pointer(ui).x - ui->pressed_at.x, ui_pointer(ui).y - ui->pressed_at.y};
    if (!rect_holds(view, ui->pressed_at) || scroll->height <= view.h)
        return;
    if (input->click.held && fabs(moved.y) > greater(fabs(moved.x), LEAST_SWIPE))
        ui->held = HELD_BY_SWIPE;
    if (ui->held != HELD_BY_SWIPE)
        return;
    double step = -canvas_from_pixels(ui->canvas, input->motion).y;
    scroll->at = scroll->target = clamp(scroll->at + step, 0, scroll->height - view.h);
    scroll->speed = lerp(scroll->speed, step / greater(ui->seconds, 0.004), 0.5);
    if (input->click.released) {
        scroll->target += GLIDE_TIME * scroll->speed;
        scroll->speed = 0;
    }
}

Rect ui_scroll_begin(Ui *ui, Rect view, Scroll *scroll) {
    if (ui_is_live(ui) && ui->input->by_touch)
        follow_finger(ui, view, scroll);
    if (ui_is_live(ui) && rect_holds(view, ui_pointer(ui)))
        scroll->target -= 70 * ui->input->wheel;
    scroll->target = clamp(scroll->target, 0, greater(scroll->height - view.h, 0));
    scroll->at += (scroll->target - scroll->at) * (1 - exp(-16 * ui->seconds));
    ui->scroll = scroll;
    ui->view = view;
    canvas_clip(ui->canvas, view);
    return (Rect){view.x + INSET, view.y + INSET - scroll->at,
                  view.w - INSET - (scroll->height > view.h ? BAR_ROOM : INSET), ENDLESS};
}

void ui_scroll_end(Ui *ui, Rect rest) {
    Scroll *scroll = ui->scroll;
    Rect view = ui->view, bar = rect_cut_right(&view, BAR_ROOM - INSET, 0);
    scroll->height = ENDLESS - rest.h + INSET;
    ui->scroll = NULL;
    canvas_clip(ui->canvas, canvas_bounds(ui->canvas));
    if (scroll->height <= bar.h)
        return;
    const uint64_t id = 1;
    double thumb = greater(bar.h * bar.h / scroll->height, 30), hidden = scroll->height - bar.h;
    if (ui_is_live(ui) && ui->input->click.pressed && !ui->input->by_touch && rect_holds(bar, ui_pointer(ui)))
        ui->held = id;
    if (ui->held == id)
        scroll->target = (ui_pointer(ui).y - bar.y - thumb / 2) / (bar.h - thumb) * hidden;
    canvas_box(ui->canvas, rect_inset(bar, 2, 0), 4, colour_fade(UI_RAISED, 0.5));
    canvas_box(ui->canvas,
               (Rect){bar.x + 2, bar.y + clamp(scroll->at / hidden, 0, 1) * (bar.h - thumb), bar.w - 4, thumb}, 4,
               UI_DIM);
}

Cells ui_cells(Ui *ui, Rect *body, int count, int columns, double height) {
    int rows = (count + columns - 1) / columns;
    double step = height + UI_GAP;
    Cells cells = {.area = rect_cut_top(body, rows * step, 0), .columns = columns, .end = count, .height = height};
    if (ui->scroll) {
        cells.first = int_clamp(((int)((ui->view.y - cells.area.y) / step) - 1) * columns, 0, count);
        cells.end = int_clamp(((int)((ui->view.y + ui->view.h - cells.area.y) / step) + 2) * columns, 0, count);
    }
    return cells;
}

Rect ui_cell(Cells cells, int index) {
    int row = index / cells.columns;
    Rect line = {cells.area.x, cells.area.y + row * (cells.height + UI_GAP), cells.area.w, cells.height};
    return rect_column(line, index % cells.columns, cells.columns, UI_GAP);
}
