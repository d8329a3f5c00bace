// What is only looked at: panels, text, stars, meters and key caps.
#include <stdarg.h>
#include <stdio.h>

#include "input/prompt.h"
#include "language/language.h"
#include "ui/parts.h"

Rect ui_box(Rect room, double width, double height) {
    return rect_centred(room, lesser(width, room.w), lesser(height, room.h));
}

Rect ui_row(Rect *body) {
    return rect_cut_top(body, UI_ROW, UI_GAP);
}

Rect ui_small_row(const Ui *ui, Rect *body) {
    return rect_cut_top(body, ui_finger_size(ui, UI_SMALL_ROW, UI_SMALL_GAP), UI_SMALL_GAP);
}

Rect ui_panel(Ui *ui, Rect rect) {
    canvas_gradient(ui->canvas, rect, UI_RADIUS + 4, colour_fade(colour_mix(UI_PANEL, UI_RAISED, 0.2), 0.95),
                    colour_fade(UI_PANEL, 0.93));
    ui_cover(ui, rect);
    return rect_inset(rect, UI_PADDING, lesser(UI_PADDING, rect.h / 8));
}

static void dim(Ui *ui, double opacity) {
    canvas_sweep(ui->canvas, canvas_bounds(ui->canvas), colour_fade(UI_NIGHT, opacity), colour_fade(UI_NIGHT, opacity));
    ui_cover(ui, canvas_bounds(ui->canvas));
}

Rect ui_window(Ui *ui, double width, double height, const char *title) {
    double shown = ui_ease_id(ui, ui->layer, 0, 1);
    dim(ui, 0.55 * shown);
    ui_need_room(ui, 0, height + UI_PHONE_MARGIN);
    width = lesser(width, ui_screen(ui).w);
    Rect body = ui_panel(ui, rect_moved(rect_centred(ui_screen(ui), width, height), 0, 24 * (1 - shown)));
    ui_text(ui, rect_cut_top(&body, 44, UI_GAP), text_centred(text_sized(TEXT_TITLE, 32)), title);
    return body;
}

Rect ui_page(Ui *ui, const char *title, Rect *header, bool *back) {
    double shown = ui_ease_id(ui, 0, 0, 1);
    dim(ui, 0.72 * shown);
    Rect screen = ui_screen(ui),
         body = rect_moved(rect_centred(screen, lesser(screen.w, 1140), screen.h), 0, 16 * (1 - shown));
    Rect top = rect_cut_top(&body, UI_ROW, 16);
    *back = ui_button_with(ui, rect_cut_left(&top, 56, 16),
                           (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_BACK});
    *back |= ui_back(ui);
    ui_text(ui,
            rect_cut_left(
                &top,
                lesser(canvas_text_width(ui->canvas, TEXT_TITLE, title), header ? lesser(340, 0.45 * top.w) : top.w),
                24),
            TEXT_TITLE, title);
    if (header)
        *header = top;
    return body;
}

void ui_text(Ui *ui, Rect box, TextStyle style, const char *text) {
    canvas_text(ui->canvas, box, style, text);
}

void ui_textf(Ui *ui, Rect box, TextStyle style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    ui_text(ui, box, style, phrase_list(format, values));
    va_end(values);
}

void ui_paragraph(Ui *ui, Rect *body, TextStyle style, const char *text) {
    style.wrap = true;
    ui_text(ui, rect_cut_top(body, lesser(canvas_text_height(ui->canvas, style, body->w, text) + 1, body->h), UI_GAP),
            style, text);
}

void ui_backing(Ui *ui, Rect box) {
    canvas_box(ui->canvas, rect_inset(box, -10, -6), UI_RADIUS, colour_fade(UI_NIGHT, 0.55));
}

void ui_stars(Ui *ui, Rect box, double earned) {
    for (int i = 0; i < 3; i++) {
        Spot middle = {rect_middle(box).x + (i - 1) * 1.05 * box.h, rect_middle(box).y};
        double share = clamp(earned - i, 0, 1);
        canvas_icon(ui->canvas, ICON_STAR_EMPTY, middle, box.h, colour_fade(UI_DIM, 0.5 * (1 - share)));
        canvas_icon(ui->canvas, ICON_STAR, middle, box.h * (share + 0.7 * sin(PI * share)), UI_GOLD);
    }
}

void ui_meter(Ui *ui, Rect rect, double share, Colour colour) {
    canvas_box(ui->canvas, rect, rect.h, UI_NIGHT);
    rect.w *= clamp(share, 0, 1);
    canvas_gradient(ui->canvas, rect, rect.h, colour, colour_shade(colour, 0.82));
}

void ui_spinner(Ui *ui, Spot middle, double radius) {
    enum { DOTS = 8 };
    for (int i = 0; i < DOTS; i++) {
        double turn = 2 * PI * i / DOTS + 5 * ui->age;
        canvas_disc(ui->canvas, (Spot){middle.x + radius * cos(turn), middle.y + radius * sin(turn)}, radius / 4,
                    colour_fade(UI_INK, (i + 1.0) / DOTS));
    }
}

static double key_width(Ui *ui, Action action, double height) {
    BindingName name = input_prompt(ui->input, action);
    return *name.text ? greater(canvas_text_width(ui->canvas, text_sized(TEXT_CAPTION, 14), name.text) + 14, height)
                      : 0;
}

double ui_key(Ui *ui, Rect box, Action action) {
    Rect cap = rect_centred(box, box.w, lesser(box.h, 24));
    cap.w = lesser(key_width(ui, action, cap.h), box.w);
    canvas_gradient(ui->canvas, cap, 6, UI_INK, UI_DIM);
    if (cap.w > 0)
        ui_text(ui, cap, text_centred(text_coloured(text_sized(TEXT_CAPTION, 14), UI_NIGHT)),
                input_prompt(ui->input, action).text);
    return cap.w;
}

void ui_prompts(Ui *ui, Rect box, Align align, const Prompt *prompts, int count) {
    enum { AFTER_KEY = 6, AFTER_LABEL = 18, MOST = 12 };
    TextStyle style = text_coloured(TEXT_CAPTION, UI_INK);
    double widths[MOST] = {0}, total = 0;
    for (int i = 0; i < int_min(count, MOST); i++) {
        double key = key_width(ui, prompts[i].action, 24),
               width = key + AFTER_KEY + canvas_text_width(ui->canvas, style, prompts[i].label) + AFTER_LABEL;
        widths[i] = key > 0 && total + width <= box.w + AFTER_LABEL ? width : 0;
        total += widths[i];
    }
    box.x += (box.w + AFTER_LABEL - total) * align / 2;
    if (total > 0)
        ui_backing(ui, (Rect){box.x, rect_middle(box).y - 12, total - AFTER_LABEL, 24});
    for (int i = 0; i < int_min(count, MOST); i++) {
        if (widths[i] == 0)
            continue;
        Rect item = rect_cut_left(&box, widths[i], 0);
        rect_cut_left(&item, ui_key(ui, item, prompts[i].action), AFTER_KEY);
        ui_text(ui, item, style, prompts[i].label);
    }
}
