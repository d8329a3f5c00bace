// Entering text: in a field's own place, or in a dialog, which has a keyboard for the gamepad and for fingers.
#include <stdio.h>
#include <string.h>

#include "ui/parts.h"

enum { DIALOG_WIDTH = 640, DIALOG_HEIGHT = 214, KEYBOARD_ROWS = 5 };

static bool lacks_keyboard(const Ui *ui) {
    return ui->input->device == DEVICE_GAMEPAD || ui->input->by_touch;
}

static void start_entry(Ui *ui, const char *title, const char *text, size_t size) {
    ui->entry = (TextEntry){.line = line_edit_make(text, size), .moved_at = ui->age};
    snprintf(ui->entry.title, sizeof ui->entry.title, "%s", title);
}

static Entry run_dialog(Ui *ui) {
    bool has_keyboard = lacks_keyboard(ui);
    double keys = KEYBOARD_ROWS * (ui_finger_size(ui, UI_SMALL_ROW, UI_SMALL_GAP) + UI_SMALL_GAP) - UI_SMALL_GAP;
    Rect body = ui_dialog_begin(ui, DIALOG_WIDTH, DIALOG_HEIGHT + (has_keyboard ? keys : 0), ui->entry.title);
    Rect buttons = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    LineEnd end = ui_back(ui) ? LINE_CANCELLED : line_edit_type(&ui->entry.line, ui->input->typist.typed);
    ui_show_line(ui, ui_row(&body), TEXT_LABEL);
    if (has_keyboard)
        ui_screen_keyboard(ui, &body);
    if (ui_button_with(ui, rect_column(buttons, 0, 2, UI_GAP),
                       (Button){.label = tr("Done"), .look = BUTTON_PRIMARY, .preferred = true}))
        end = LINE_ENTERED;
    if (ui_button(ui, rect_column(buttons, 1, 2, UI_GAP), tr("Cancel")))
        end = LINE_CANCELLED;
    ui_dialog_end(ui);
    if (end != LINE_ENTERED && end != LINE_CANCELLED) {
        ui->entry.frame = ui->frame;
        return ENTRY_OPEN;
    }
    ui->entry.frame = 0;
    return end == LINE_ENTERED ? ENTRY_ACCEPTED : ENTRY_CANCELLED;
}

Entry ui_enter_text(Ui *ui, const char *title, char *text, size_t size) {
    if (ui->entry.frame != ui->frame - 1 || ui->entry.field)
        start_entry(ui, title, text, size);
    Entry entry = run_dialog(ui);
    if (entry == ENTRY_ACCEPTED)
        snprintf(text, size, "%s", ui->entry.line.text);
    return entry;
}

static void close_field(Ui *ui, bool accepted) {
    if (accepted) {
        ui->accepted_field = ui->entry.field;
        snprintf(ui->accepted_text, sizeof ui->accepted_text, "%s", ui->entry.line.text);
    }
    ui->entry.field = 0;
    ui->entry.frame = 0;
}

// The field `way` (1 or -1) from the one being typed in, round the ends.
static uint64_t neighbouring_field(const Ui *ui, int way) {
    int count = ui->widget_count;
    int from = 0;
    while (from < count && ui->widgets[from].id != ui->entry.field)
        from++;
    for (int step = 1; step < count; step++) {
        const Widget *widget = &ui->widgets[(from + count + way * step) % count];
        if (widget->is_field)
            return widget->id;
    }
    return 0;
}

// Before any widget, so that one field has its text before a click on another opens that.
void ui_type_in_place(Ui *ui) {
    TextEntry *entry = &ui->entry;
    ui->field_to_open = 0;
    if (!entry->field || entry->is_in_dialog)
        return;
    if (entry->frame != ui->frame - 1) { // it is no longer on the screen
        close_field(ui, false);
        return;
    }
    LineEnd end = line_edit_type(&entry->line, ui->input->typist.typed);
    if (end == LINE_TO_NEXT || end == LINE_TO_PREVIOUS)
        ui->field_to_open = neighbouring_field(ui, end == LINE_TO_NEXT ? 1 : -1);
    bool clicked_outside = ui->input->click.pressed && !rect_holds(entry->well, ui_pointer(ui));
    if (end != LINE_OPEN || clicked_outside || lacks_keyboard(ui))
        close_field(ui, end != LINE_CANCELLED);
}

bool ui_is_typing_in(const Ui *ui, uint64_t widget) {
    return ui->entry.field == widget && !ui->entry.is_in_dialog;
}

void ui_open_next_field(Ui *ui) {
    ui->opens_next_field = !lacks_keyboard(ui);
}

bool ui_edit_field(Ui *ui, FieldLayout field, char *text, size_t size) {
    uint64_t id = ui->last_id;
    bool changed = false;
    field.opens |= ui->opens_next_field;
    ui->opens_next_field = false;
    if (ui->widget_count > 0 && ui->widgets[ui->widget_count - 1].id == id)
        ui->widgets[ui->widget_count - 1].is_field = true;
    if (ui->accepted_field == id) {
        ui->accepted_field = 0;
        changed = strcmp(text, ui->accepted_text) != 0;
        snprintf(text, size, "%s", ui->accepted_text);
    } else if ((field.opens || ui->field_to_open == id) && ui->entry.field != id) {
        start_entry(ui, field.title, text, size);
        ui->entry.field = ui->focus = id;
        ui->entry.frame = ui->frame; // a dialog is not yet live in its first
        ui->entry.is_in_dialog = lacks_keyboard(ui);
    }
    if (ui_is_typing_in(ui, id) && ui_is_live(ui)) {
        ui->entry.frame = ui->frame;
        ui_show_line(ui, field.well, field.style);
    }
    return changed;
}

void ui_draw_field_dialog(Ui *ui) {
    ui->accepted_field = 0; // its widget has had a frame in which to take it
    if (!ui->entry.field || !ui->entry.is_in_dialog)
        return;
    Entry entry = run_dialog(ui);
    if (entry != ENTRY_OPEN)
        close_field(ui, entry == ENTRY_ACCEPTED);
}
