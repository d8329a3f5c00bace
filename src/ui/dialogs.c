// What floats above a screen: questions, tips and toasts.
#include <stdarg.h>
#include <stdio.h>

#include "ui/parts.h"

#define TIP_DELAY 0.45 // seconds

Rect ui_dialog_begin(Ui *ui, double width, double height, const char *title) {
    ui->layer = ++ui->dialogs;
    return ui_window(ui, width, height, title);
}

void ui_dialog_end(Ui *ui) {
    ui->layer = 0;
}

int ui_ask(Ui *ui, const char *title, const char *text, const char *const *answers, int count) {
    const double width = lesser(680, ui_screen(ui).w),
                 text_height = lesser(canvas_text_height(ui->canvas, TEXT_BODY, width - 2 * UI_PADDING, text), 440);
    Rect body = ui_dialog_begin(ui, width, text_height + 170, title), buttons = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    ui_text(ui, body, text_centred(TEXT_BODY), text);
    int answer = ui_back(ui) ? count - 1 : -1;
    for (int i = 0; i < count; i++)
        if (ui_button_with(ui, rect_column(buttons, i, count, UI_GAP),
                           (Button){.label = answers[i], .look = i ? BUTTON_PLAIN : BUTTON_PRIMARY}))
            answer = i;
    ui_dialog_end(ui);
    return answer;
}

void ui_tip(Ui *ui, const char *text) {
    if (!ui->last_touch.lit)
        return;
    ui->tip_wait = ui->tip_id == ui->last_id ? ui->tip_wait + ui->seconds : 0;
    ui->tip_id = ui->last_id;
    ui->tip_for = ui->last_rect;
    snprintf(ui->tip, sizeof ui->tip, "%s", text);
}

void ui_toast(Ui *ui, Icon icon, const char *format, ...) {
    va_list values;
    va_start(values, format);
    utf8_copy(ui->toast, sizeof ui->toast, phrase_list(format, values));
    va_end(values);
    ui->toast_icon = icon;
    ui->toast_left = 2.5 + canvas_text_width(ui->canvas, text_sized(TEXT_BODY, 1), ui->toast) / 15;
}

static void draw_tip(Ui *ui) {
    Rect screen = canvas_bounds(ui->canvas), owner = ui->tip_for;
    TextStyle style = text_centred(text_coloured(TEXT_CAPTION, UI_NIGHT));
    Rect tip = {.w = lesser(canvas_text_width(ui->canvas, style, ui->tip) + 20, screen.w - 8), .h = 30};
    tip.x = clamp(rect_middle(owner).x - tip.w / 2, 4, screen.w - tip.w - 4);
    tip.y = owner.y > screen.h / 2 ? owner.y - tip.h - 8 : owner.y + owner.h + 8;
    canvas_opacity(ui->canvas, smooth_step((ui->tip_wait - TIP_DELAY) / 0.12));
    canvas_box(ui->canvas, tip, 8, UI_INK);
    ui_text(ui, rect_inset(tip, 8, 0), style, ui->tip);
}

static void draw_toast(Ui *ui) {
    TextStyle style = text_sized(TEXT_BODY, 18);
    style.middle = true;
    double shown = ui_ease(ui, "toast", 0, 1) * smooth_step(ui->toast_left / 0.3),
           width = lesser(canvas_text_width(ui->canvas, style, ui->toast) + 2, lesser(700, ui_screen(ui).w - 72));
    Rect screen = ui_screen(ui),
         toast = rect_around((Spot){rect_middle(screen).x, screen.h - 90 - 20 * shown}, width + 72,
                             canvas_text_height(ui->canvas, style, width, ui->toast) + 22);
    canvas_opacity(ui->canvas, shown);
    canvas_box(ui->canvas, toast, UI_RADIUS, UI_NIGHT);
    canvas_outline(ui->canvas, toast, UI_RADIUS, 2, UI_RAISED);
    canvas_icon(ui->canvas, ui->toast_icon, rect_middle(rect_cut_left(&toast, 52, 0)), 24, UI_GOLD);
    ui_text(ui, (Rect){toast.x, toast.y, width, toast.h}, style, ui->toast);
    ui->toast_left -= ui->seconds;
}

void ui_draw_notes(Ui *ui) {
    if (*ui->tip)
        draw_tip(ui);
    else
        ui->tip_id = 0;
    if (ui->toast_left > 0)
        draw_toast(ui);
    canvas_opacity(ui->canvas, 1);
    if (ui->input->steers_pointer && (ui->input->groups & GROUP_POINTER)) {
        canvas_disc(ui->canvas, ui_pointer(ui), 7, UI_NIGHT);
        canvas_disc(ui->canvas, ui_pointer(ui), 4.5, UI_GOLD);
    }
}
