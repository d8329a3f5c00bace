// Moves the focus between widgets, by their places.
#include "ui/parts.h"

static int pushed(const Ui *ui, Action negative, Action positive) {
    if (input_repeated(ui->input, positive))
        return 1;
    return input_repeated(ui->input, negative) ? -1 : 0;
}

int ui_sideways(Ui *ui) {
    if (!ui_is_live(ui) || ui->focus != ui->last_id)
        return 0;
    ui->took_sideways = true;
    return pushed(ui, ACTION_MENU_LEFT, ACTION_MENU_RIGHT);
}

static Rect transposed(Rect rect, bool sideways) {
    return sideways ? (Rect){rect.y, rect.x, rect.h, rect.w} : rect;
}

// How hard it is to go down (`way` 1) or up (-1) from one box to another. Past the last, the way leads round.
static double effort(Rect from, Rect to, int way) {
    double ahead = way * (rect_middle(to).y - rect_middle(from).y);
    double aside = greater(greater(to.x - from.x - from.w, from.x - to.x - to.w), 0);
    if (fabs(ahead) < lesser(from.h, to.h) / 2)
        return INFINITY;
    return ahead + 4 * aside + 0.01 * fabs(to.x - from.x) + (ahead < 0 ? 1e6 : 0);
}

void ui_move_focus(Ui *ui) {
    const Widget *end = ui->widgets + ui->widget_count, *from = NULL, *start = ui->widgets;
    for (const Widget *widget = ui->widgets; widget < end; widget++) {
        from = widget->id == ui->focus ? widget : from;
        start = widget->preferred && !start->preferred ? widget : start;
    }
    ui->focus_moved = !from;
    if (!from) {
        ui->focus = ui->widget_count > 0 ? start->id : ui->focus;
        return;
    }
    int down = pushed(ui, ACTION_MENU_UP, ACTION_MENU_DOWN);
    int right = ui->took_sideways ? 0 : pushed(ui, ACTION_MENU_LEFT, ACTION_MENU_RIGHT);
    int way = down ? down : right;
    double least = INFINITY;
    for (const Widget *to = ui->widgets; way && to < end; to++) {
        double cost = effort(transposed(from->rect, !down), transposed(to->rect, !down), way);
        if (cost < least) {
            least = cost;
            ui->focus = to->id;
            ui->focus_moved = true;
            ui->sound = UI_MOVED;
        }
    }
}

void ui_focus_ring(Ui *ui, Rect rect, double radius, Touch touch) {
    canvas_outline(ui->canvas, rect_inset(rect, -3, -3), radius + 3, 3, colour_fade(UI_GOLD, touch.glow));
}
