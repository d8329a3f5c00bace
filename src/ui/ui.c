// The interface's frame: what the pointer and the focus are on, and values that ease.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "ui/parts.h"

enum { HELD_BY_NO_WIDGET = 2 };

Ui *ui_create(Canvas *canvas, Input *input) {
    Ui *ui = NEW(Ui, 1);
    ui->canvas = canvas;
    ui->input = input;
    ui->frame = 2;
    ui->pixels_per_point = 1;
    return ui;
}

void ui_destroy(Ui *ui) {
    free(ui);
}

void ui_fit(Ui *ui, int width, int height, double pixels_per_point) {
    ui->pixels_per_point = pixels_per_point;
    double for_fingers = pixels_per_point * UI_FINGER_POINTS / (UI_ROW + UI_GAP);
    double largest =
        lesser((double)int_min(width, height) / UI_PHONE_SIDE, (double)int_max(width, height) / CANVAS_MIN_WIDTH);
    largest = lesser(largest, lesser(width / greater(ui->room_needed.x, 1), height / greater(ui->room_needed.y, 1)));
    canvas_enlarge(ui->canvas, lesser(for_fingers, largest));
}

bool ui_is_narrow(const Ui *ui) {
    return canvas_bounds(ui->canvas).w < CANVAS_MIN_WIDTH - 1;
}

bool ui_is_low(const Ui *ui) {
    return canvas_bounds(ui->canvas).h < CANVAS_MIN_HEIGHT - 1;
}

bool ui_is_phone(const Ui *ui) {
    return ui_is_narrow(ui) || ui_is_low(ui);
}

double ui_finger_size(const Ui *ui, double usual, double gap) {
    return ui_is_phone(ui) ? greater(usual, UI_ROW + UI_GAP - gap) : usual;
}

void ui_need_room(Ui *ui, double width, double height) {
    ui->room_needed = (Spot){greater(ui->room_needed.x, width), greater(ui->room_needed.y, height)};
}

void ui_begin(Ui *ui, double seconds) {
    ui->frame++;
    ui->seconds = seconds;
    ui->age += seconds;
    ui->sound = UI_SILENT;
    ui->room_needed = (Spot){0};
    ui->near_finger = ui->input->by_touch ? ui_widget_near_finger(ui) : 0;
    if (ui->input->click.pressed)
        ui->pressed_at = ui_pointer(ui);
    ui_type_in_place(ui);
    ui->widget_count = ui->dialogs = ui->layer = 0;
    ui->covers_pointer = ui->took_sideways = ui->took_back = ui->adjusting = false;
    ui->tip[0] = '\0';
}

UiSound ui_end(Ui *ui) {
    ui_draw_field_dialog(ui);
    if (ui->dialogs == ui->top_layer)
        ui_move_focus(ui);
    else if (ui->top_layer == 0)
        ui->focus_under_dialog = ui->focus;
    else if (ui->dialogs == 0)
        ui->focus = ui->focus_under_dialog;
    ui->top_layer = ui->dialogs;
    if (ui->was_typing && ui->input->click.pressed && !ui->held)
        ui->held = HELD_BY_NO_WIDGET; // a click that ends the typing does nothing to the scene
    ui->was_typing = ui_is_typing(ui);
    if (!ui->input->click.held)
        ui->held = 0;
    ui->covered_pointer = ui->covers_pointer;
    ui_keep_widgets_from_stick(ui);
    ui_draw_thumb_controls(ui);
    ui_draw_notes(ui);
    int kept = 0;
    for (int i = 0; i < ui->eased_count; i++)
        if (ui->eased[i].frame == ui->frame)
            ui->eased[kept++] = ui->eased[i];
    ui->eased_count = kept;
    return ui->sound;
}

void ui_reset(Ui *ui, uint64_t focus_mark) {
    ui->focus = focus_mark;
    ui->held = ui->accepted_field = ui->entry.field = 0;
    ui->top_layer = ui->eased_count = ui->entry.frame = 0;
    ui->covered_pointer = false;
    ui->focus_moved = true;
    ui->age = 0;
}

uint64_t ui_focus_mark(const Ui *ui) {
    return ui->focus;
}

bool ui_is_modal(const Ui *ui) {
    return ui->top_layer > 0;
}

bool ui_is_typing(const Ui *ui) {
    return ui->entry.frame == ui->frame;
}

bool ui_is_adjusting(const Ui *ui) {
    return ui->adjusting;
}

Rect ui_screen(const Ui *ui) {
    double margin = ui_is_phone(ui) ? UI_PHONE_MARGIN : UI_MARGIN;
    return rect_inset(canvas_bounds(ui->canvas), margin, margin);
}

Spot ui_pointer(const Ui *ui) {
    return canvas_from_pixels(ui->canvas, ui->input->pointer);
}

bool ui_has_pointer(const Ui *ui) {
    if (ui->covered_pointer && ui->input->motion.x == 0 && ui->input->motion.y == 0)
        return true;
    // The pointer may have leapt onto a widget since the last frame.
    for (int i = 0; i < ui->widget_count; i++)
        if (rect_holds(ui->widgets[i].rect, ui_pointer(ui)))
            return true;
    return ui->held || (ui->input->by_touch && ui_widget_near_finger(ui)) || ui_is_modal(ui) || ui_is_typing(ui);
}

bool ui_back(Ui *ui) {
    if (!ui_is_live(ui) || ui->took_back || !input_pressed(ui->input, ACTION_BACK))
        return false;
    ui->took_back = true;
    ui->sound = UI_WENT_BACK;
    return true;
}

double ui_ease_id(Ui *ui, uint64_t id, double start, double target) {
    Eased *eased = ui->eased;
    while (eased < ui->eased + ui->eased_count && eased->id != id)
        eased++;
    if (eased == ui->eased + MAX_EASED)
        return target;
    if (eased == ui->eased + ui->eased_count)
        ui->eased[ui->eased_count++] = (Eased){id, start, 0};
    if (eased->frame != ui->frame)
        eased->value += (target - eased->value) * (1 - exp(-14 * ui->seconds));
    eased->frame = ui->frame;
    return eased->value;
}

double ui_ease(Ui *ui, const char *name, double start, double target) {
    return ui_ease_id(ui, hash_bytes(1, name, strlen(name)), start, target);
}

void ui_cover(Ui *ui, Rect rect) {
    ui->covers_pointer |= rect_holds(rect, ui_pointer(ui));
}

static uint64_t enrol(Ui *ui, Rect rect, const char *name, bool preferred) {
    Widget widget = {
        .name_hash = hash_bytes(HASH_START + ui->layer, name, strlen(name)), .rect = rect, .preferred = preferred};
    widget.is_out_of_view = ui->scroll && (rect.y < ui->view.y || rect.y + rect.h > ui->view.y + ui->view.h);
    widget.id = widget.name_hash;
    for (int i = 0; i < ui->widget_count; i++)
        widget.id += ui->widgets[i].name_hash == widget.name_hash;
    snprintf(widget.name, sizeof widget.name, "%s", name);
    if (ui_is_live(ui) && ui->widget_count < MAX_WIDGETS)
        ui->widgets[ui->widget_count++] = widget;
    return widget.id;
}

Touch ui_touch(Ui *ui, Rect rect, const char *name, bool preferred) {
    const Input *input = ui->input;
    uint64_t id = enrol(ui, rect, name, preferred);
    Touch touch = {0};
    if (ui_is_live(ui)) {
        bool under = (rect_holds(rect, ui_pointer(ui)) || id == ui->near_finger) &&
                     (!ui->scroll || rect_holds(ui->view, ui_pointer(ui)));
        bool by_focus = (input->groups & GROUP_MENU) && input->device != DEVICE_MOUSE;
        ui->covers_pointer |= under;
        if (under && !ui->held && ui->focus != id &&
            (input->motion.x != 0 || input->motion.y != 0 || input->click.pressed)) {
            ui->focus = id;
            ui->sound = UI_MOVED;
        }
        if (under && input->click.pressed)
            ui->held = id;
        touch.held = ui->held == id && input->click.held;
        touch.lit = by_focus ? ui->focus == id : touch.held || (under && !input->click.held && !input->by_touch);
        touch.pressed = (ui->held == id && under && input->click.released) ||
                        (ui->focus == id && input_pressed(input, ACTION_ACCEPT));
        if (touch.pressed)
            ui->sound = UI_ACCEPTED;
        if (ui->scroll && ui->focus == id && ui->focus_moved)
            ui->scroll->target =
                clamp(ui->scroll->target, ui->scroll->at + rect.y + rect.h + UI_ROW - ui->view.y - ui->view.h,
                      ui->scroll->at + rect.y - UI_ROW - ui->view.y);
    }
    touch.glow = ui_ease_id(ui, id, touch.lit, touch.lit);
    ui->last_id = id;
    ui->last_rect = rect;
    return ui->last_touch = touch;
}

void ui_describe(const Ui *ui, Text *out) {
    double scale = canvas_pixels_per_unit(ui->canvas);
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++)
        text_print(out, " [%s] %.0f,%.0f", widget->name, rect_middle(widget->rect).x * scale,
                   rect_middle(widget->rect).y * scale);
}
