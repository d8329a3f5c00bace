// What can be worked: buttons, and rows that set a value.
#include <stdio.h>
#include <string.h>

#include "input/prompt.h"
#include "language/language.h"
#include "ui/parts.h"
#include "yaml/number.h"

bool ui_button(Ui *ui, Rect rect, const char *label) {
    return ui_button_with(ui, rect, (Button){.label = label});
}

static void draw_face(Ui *ui, Rect rect, Button button, Colour ink) {
    double icon = button.icon ? lesser(0.56 * rect.h, 28) : 0;
    if (!button.label) {
        canvas_icon(ui->canvas, button.icon, rect_middle(rect), icon, ink);
        return;
    }
    TextStyle style = text_coloured(text_sized(TEXT_LABEL, lesser(0.46 * rect.h, 24)), ink);
    Rect room = rect_inset(rect, 8, 2);
    double lead = icon > 0 ? icon + 8 : 0, width = canvas_text_width(ui->canvas, style, button.label) + lead;
    if (width > room.w && !canvas_text_fits(ui->canvas, rect_inset(room, lead / 2, 0), style, button.label)) {
        ui_text(ui, rect_inset(rect, 2, 2), text_centred(style), button.label); // without its icon and margins
        return;
    }
    Rect face = rect_centred(room, lesser(width, room.w), room.h);
    canvas_icon(ui->canvas, button.icon, (Spot){face.x + icon / 2, rect_middle(face).y}, icon, ink);
    rect_cut_left(&face, lead, 0);
    ui_text(ui, face, style, button.label);
}

static Colour fill_of(ButtonLook look) {
    if (look == BUTTON_PRIMARY)
        return UI_GREEN;
    return look == BUTTON_DANGER ? UI_RED : UI_RAISED;
}

bool ui_button_with(Ui *ui, Rect rect, Button button) {
    Touch touch = ui_touch(ui, rect, button.label ? button.label : button.tip, button.preferred);
    if (button.tip) {
        BindingName key = input_prompt(ui->input, button.shortcut);
        ui_tip(ui, *key.text && touch.lit ? phrase("%s (%s)", button.tip, key.text) : button.tip);
    }
    bool bright = button.selected || button.look == BUTTON_PRIMARY || button.look == BUTTON_DANGER;
    Colour fill = button.selected ? UI_GOLD : fill_of(button.look);
    fill = colour_fade(colour_mix(fill, UI_INK, 0.14 * touch.glow),
                       button.look == BUTTON_QUIET && !bright ? 0.3 + 0.7 * touch.glow : 1);
    double opacity = canvas_opacity(ui->canvas, 1), radius = lesser(UI_RADIUS, rect.h / 3.4);
    canvas_opacity(ui->canvas, opacity * (button.disabled ? 0.4 : 1));
    Rect face = rect_moved(rect, 0, touch.held ? 1.5 : -1.5 * touch.glow);
    canvas_gradient(ui->canvas, face, radius, colour_shade(fill, 1.08), colour_shade(fill, 0.84));
    draw_face(ui, face, button, bright ? UI_NIGHT : UI_INK);
    canvas_opacity(ui->canvas, opacity);
    ui_focus_ring(ui, face, radius, touch);
    if (button.held)
        *button.held = touch.held;
    if (touch.pressed && button.disabled)
        ui->sound = UI_REFUSED;
    return touch.pressed && !button.disabled;
}

static TextStyle style_for(Rect row) {
    return text_sized(TEXT_LABEL, row.h < UI_ROW ? 16 : 20);
}

// Draws the row and its label, and returns the room for its control.
static Rect begin_row(Ui *ui, Rect rect, const char *label, double control_share) {
    Touch touch = ui_touch(ui, rect, label, false);
    canvas_box(ui->canvas, rect, 10, colour_fade(UI_RAISED, 0.4 + 0.4 * touch.glow));
    ui_focus_ring(ui, rect, 10, touch);
    Rect inside = rect_inset(rect, rect.h / 4, 2);
    if (!*label)
        return inside;
    Rect control = rect_cut_right(&inside, control_share * inside.w, 6);
    ui_text(ui, inside, style_for(rect), label);
    return control;
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value) {
    Rect control = begin_row(ui, rect, label, 54 / rect.w),
         track = rect_centred(rect_cut_right(&control, 48, 0), 48, 24);
    bool changed = ui->last_touch.pressed;
    if (changed)
        *value = !*value;
    double on = ui_ease_id(ui, ~ui->last_id, *value, *value);
    Spot knob = {track.x + 12 + 24 * on, track.y + 12};
    canvas_box(ui->canvas, track, 12, colour_mix(UI_NIGHT, UI_GREEN, on));
    canvas_disc(ui->canvas, knob, 10, UI_INK);
    canvas_icon(ui->canvas, ICON_CHECK, knob, 14, colour_fade(UI_NIGHT, on));
    return changed;
}

typedef struct Stepper {
    int step;            // -1, 0 or 1
    bool middle_pressed; // the value itself
    Rect middle;
} Stepper;

// A row with a value between two arrows.
static Stepper stepper_row(Ui *ui, Rect rect, const char *label, const char *shown) {
    Rect control = begin_row(ui, rect, label, 0.52);
    Rect less = rect_cut_left(&control, 24, 0);
    Rect more = rect_cut_right(&control, 24, 0);
    canvas_icon(ui->canvas, ICON_LEFT, rect_middle(less), 18, UI_GOLD);
    canvas_icon(ui->canvas, ICON_RIGHT, rect_middle(more), 18, UI_GOLD);
    ui_text(ui, control, text_centred(style_for(rect)), shown);
    Stepper stepper = {.step = ui_sideways(ui), .middle = control};
    bool pressed = ui->last_touch.pressed && !ui_is_typing_in(ui, ui->last_id);
    if (pressed && ui->input->click.released) {
        if (ui_pointer(ui).x > more.x)
            stepper.step = 1;
        else if (rect_holds(rect_inset(less, -6, -4), ui_pointer(ui)))
            stepper.step = -1;
    }
    stepper.middle_pressed = pressed && stepper.step == 0;
    if (stepper.step)
        ui->sound = UI_MOVED;
    return stepper;
}

bool ui_choice(Ui *ui, Rect rect, const char *label, const char *const *choices, int count, int *value) {
    Stepper stepper = stepper_row(ui, rect, label, tr(choices[*value]));
    int step = stepper.middle_pressed ? 1 : stepper.step;
    *value = (*value + step + count) % count;
    return step != 0;
}

static bool set_value(double *value, double wanted, Scale scale) {
    double old = *value;
    *value = clamp(wanted, scale.low, scale.high);
    return *value != old;
}

// Dividing last gives 0.3 and not 0.30000000000000004, which keeps files tidy.
static double on_step(double value, Scale scale) {
    return round(value / scale.step) * round(scale.step * 1e4) / 1e4 + 0.0;
}

bool ui_slider(Ui *ui, Rect rect, const char *label, Scale scale, double *value) {
    Rect control = begin_row(ui, rect, label, 0.6);
    ui_textf(ui, rect_cut_right(&control, 1.3 * rect.h, 12), text_aligned(style_for(rect), ALIGN_RIGHT),
             scale.format ? scale.format : "%g", *value);
    Rect track = rect_centred(control, control.w - 12, 8);
    int step = ui_sideways(ui);
    bool changed = step && set_value(value, on_step(*value + step * scale.step, scale), scale);
    if ((ui->last_touch.held || (ui->last_touch.pressed && ui->input->click.released)) &&
        ui_pointer(ui).x > track.x - 24) {
        changed = set_value(value, on_step(lerp(scale.low, scale.high, (ui_pointer(ui).x - track.x) / track.w), scale),
                            scale);
        ui->adjusting = ui->last_touch.held;
    }
    double share = clamp((*value - scale.low) / (scale.high - scale.low), 0, 1);
    share = ui_ease_id(ui, ~ui->last_id, share, share);
    ui_meter(ui, track, share, UI_GREEN);
    canvas_disc(ui->canvas, (Spot){track.x + share * track.w, track.y + 4}, 9, UI_INK);
    if (changed)
        ui->sound = UI_MOVED;
    return changed;
}

bool ui_number(Ui *ui, Rect rect, const char *label, Scale scale, double *value) {
    Stepper stepper = stepper_row(ui, rect, label, phrase(scale.format ? scale.format : "%g", *value));
    FieldLayout field = {stepper.middle_pressed, label, rect_inset(stepper.middle, 0, 2), style_for(rect)};
    Digits typed = number_shortest(*value);
    if (!ui_edit_field(ui, field, typed.text, sizeof typed.text))
        return stepper.step && set_value(value, on_step(*value + stepper.step * scale.step, scale), scale);
    double number;
    char *comma = strchr(typed.text, ',');
    if (comma)
        *comma = '.';
    if (number_read(typed.text, &number))
        return set_value(value, number, scale);
    ui_toast(ui, ICON_WARNING, "%s", tr("That is not a number."));
    return false;
}

bool ui_field(Ui *ui, Rect rect, const char *label, char *text, size_t size) {
    Rect well = rect_inset(begin_row(ui, rect, label, 0.66), -4, 2);
    Rect inside = rect_inset(well, FIELD_PADDING, 0);
    canvas_box(ui->canvas, well, 7, UI_NIGHT);
    canvas_icon(ui->canvas, ICON_PENCIL, rect_middle(rect_cut_right(&inside, 16, 0)), 15, UI_DIM);
    canvas_text_start(ui->canvas, inside, style_for(rect), text);
    // The mouse opens it as the button goes down, so that the same drag can select.
    bool by_mouse = ui->input->device == DEVICE_MOUSE;
    bool opens = by_mouse ? ui->last_touch.held && ui->input->click.pressed : ui->last_touch.pressed;
    return ui_edit_field(ui, (FieldLayout){opens, label, well, style_for(rect)}, text, size);
}

bool ui_tabs(Ui *ui, Rect rect, const char *const *names, int count, int *value) {
    int old = *value;
    if (ui_is_live(ui) && input_pressed(ui->input, ACTION_NEXT_TAB))
        *value = (*value + 1) % count;
    if (ui_is_live(ui) && input_pressed(ui->input, ACTION_PREVIOUS_TAB))
        *value = (*value + count - 1) % count;
    for (int i = 0; i < count; i++)
        if (ui_button_with(ui, rect_column(rect, i, count, 6),
                           (Button){.label = tr(names[i]), .look = BUTTON_QUIET, .selected = i == *value}))
            *value = i;
    if (*value != old)
        ui->sound = UI_ACCEPTED;
    return *value != old;
}
