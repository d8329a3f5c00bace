// What a touch screen adds: widgets that answer from a little way off, and the stick and the button for leaning.
#include "ui/parts.h"

static Rect reach_of(const Ui *ui, Rect rect) {
    double least_size = UI_FINGER_POINTS * ui->pixels_per_point / canvas_pixels_per_unit(ui->canvas);
    return rect_around(rect_middle(rect), greater(rect.w, least_size), greater(rect.h, least_size));
}

void ui_keep_widgets_from_stick(Ui *ui) {
    double scale = canvas_pixels_per_unit(ui->canvas);
    for (int i = 0; i < MAX_WIDGETS_BY_STICK; i++) {
        Rect reach = i < ui->widget_count ? reach_of(ui, ui->widgets[i].rect) : (Rect){0};
        ui->input->fingers.widgets[i] = (Rect){reach.x * scale, reach.y * scale, reach.w * scale, reach.h * scale};
    }
}

uint64_t ui_widget_near_finger(const Ui *ui) {
    Spot finger = ui_pointer(ui);
    uint64_t nearest = 0;
    double least_distance = HUGE_VAL;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        Rect rect = widget->rect;
        Spot middle = rect_middle(rect);
        double distance = hypot(greater(fabs(finger.x - middle.x) - rect.w / 2, 0),
                                greater(fabs(finger.y - middle.y) - rect.h / 2, 0));
        if (!widget->is_out_of_view && rect_holds(reach_of(ui, rect), finger) && distance < least_distance) {
            nearest = widget->id;
            least_distance = distance;
        }
    }
    return nearest;
}

static bool shows_thumb_controls(const Ui *ui) {
    return ui->input->by_touch && ui->input->fingers.has_stick;
}

static double stick_reach(const Ui *ui) {
    return fingers_stick_reach(&ui->input->fingers) / canvas_pixels_per_unit(ui->canvas);
}

Rect ui_above_thumbs(const Ui *ui, Rect room) {
    if (!shows_thumb_controls(ui))
        return room;
    if (room.w > room.h)
        return rect_inset(room, 2.4 * stick_reach(ui) + UI_GAP, 0);
    Rect screen = ui_screen(ui);
    room.h = screen.y + screen.h - UI_ROW - 2 * UI_GAP - 2 * stick_reach(ui) - room.y;
    return room;
}

static void draw_pad(Ui *ui, Spot middle, double radius, bool is_held) {
    canvas_disc(ui->canvas, middle, radius, colour_fade(UI_NIGHT, is_held ? 0.55 : 0.35));
    canvas_outline(ui->canvas, rect_around(middle, 2 * radius, 2 * radius), radius, 3,
                   is_held ? UI_GOLD : colour_fade(UI_INK, 0.5));
}

void ui_draw_thumb_controls(Ui *ui) {
    const Fingers *fingers = &ui->input->fingers;
    if (!shows_thumb_controls(ui))
        return;
    Rect screen = ui_screen(ui);
    double reach = stick_reach(ui);
    double height = screen.y + screen.h - UI_ROW - UI_GAP - reach;
    const Finger *stick = fingers_find(fingers, FINGER_STICK);
    Spot rest = {screen.x + 1.4 * reach, height};
    draw_pad(ui, stick ? canvas_from_pixels(ui->canvas, stick->origin) : rest, reach, stick != NULL);
    canvas_disc(ui->canvas, stick ? canvas_from_pixels(ui->canvas, stick->at) : rest, 0.45 * reach,
                colour_fade(UI_INK, 0.7));
    Spot button = {screen.x + screen.w - 1.3 * reach, height};
    draw_pad(ui, button, 0.8 * reach, fingers_find(fingers, FINGER_BUTTON) != NULL);
    ui_text(ui, rect_around(button, 1.3 * reach, reach), text_centred(TEXT_LABEL), tr("Hill"));
}
