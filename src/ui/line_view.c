// Shows the line that is being typed, and lets the pointer place the caret and select.
#include <stdio.h>

#include "ui/parts.h"

enum { CARET_ROOM = 4 };

static double letter_width(Ui *ui, TextStyle style, size_t at) {
    const LineEdit *line = &ui->entry.line;
    char letter[8];
    snprintf(letter, sizeof letter, "%.*s", (int)(line_edit_after(line, at) - at), line->text + at);
    return canvas_text_width(ui->canvas, style, letter);
}

static double width_between(Ui *ui, TextStyle style, size_t from, size_t to) {
    double width = 0;
    for (size_t at = from; at < to; at = line_edit_after(&ui->entry.line, at))
        width += letter_width(ui, style, at);
    return width;
}

// Left of the box it is one letter before those on show, so that a drag there scrolls.
static size_t place_under_pointer(Ui *ui, Rect box, TextStyle style) {
    const LineEdit *line = &ui->entry.line;
    size_t at = ui->entry.first_shown;
    double left = ui_pointer(ui).x - box.x;
    if (left < 0)
        return line_edit_before(line, at);
    while (line->text[at] && left > letter_width(ui, style, at) / 2) {
        left -= letter_width(ui, style, at);
        at = line_edit_after(line, at);
    }
    return at;
}

static void follow_pointer(Ui *ui, Rect box, TextStyle style) {
    TextEntry *entry = &ui->entry;
    const Input *input = ui->input;
    if (input->click.pressed && rect_holds(entry->well, ui_pointer(ui))) {
        size_t at = place_under_pointer(ui, box, style);
        entry->is_selecting = input->clicks <= 1;
        if (input->clicks > 2)
            line_edit_type(&entry->line, (char[]){TYPED_SELECT_ALL, '\0'});
        else if (input->clicks == 2)
            line_edit_select_word(&entry->line, at);
        else if (!input->shift_held)
            entry->line.anchor = at;
    }
    if (entry->is_selecting)
        entry->line.caret = place_under_pointer(ui, box, style);
    entry->is_selecting &= input->click.held;
}

// The earliest place from which the text up to `end` fits.
static size_t start_that_shows(Ui *ui, TextStyle style, size_t end, double room) {
    while (end > 0) {
        size_t before = line_edit_before(&ui->entry.line, end);
        room -= letter_width(ui, style, before);
        if (room < 0)
            break;
        end = before;
    }
    return end;
}

// The text slides only as far as keeps the caret in the box, and the box full.
static void slide(Ui *ui, Rect box, TextStyle style) {
    TextEntry *entry = &ui->entry;
    size_t caret = entry->line.caret;
    size_t earliest = start_that_shows(ui, style, caret, box.w - CARET_ROOM);
    size_t latest = start_that_shows(ui, style, SDL_strlen(entry->line.text), box.w - CARET_ROOM);
    entry->first_shown = SDL_clamp(entry->first_shown, earliest, SDL_min(caret, latest));
    // An edit may have left that place inside a letter.
    if (entry->first_shown < caret)
        entry->first_shown = line_edit_before(&entry->line, line_edit_after(&entry->line, entry->first_shown));
}

void ui_show_line(Ui *ui, Rect well, TextStyle style) {
    TextEntry *entry = &ui->entry;
    Rect box = rect_inset(well, FIELD_PADDING, 0);
    size_t caret_before = entry->line.caret;
    entry->well = well;
    follow_pointer(ui, box, style);
    slide(ui, box, style);
    if (entry->line.caret != caret_before || *ui->input->typist.typed)
        entry->moved_at = ui->age;

    canvas_box(ui->canvas, well, 7, UI_NIGHT);
    canvas_outline(ui->canvas, well, 7, 1.5, UI_BLUE);
    Rect visible = rect_inset(box, -2, 0);
    if (ui->scroll && ui->layer == 0) {
        double bottom = lesser(visible.y + visible.h, ui->view.y + ui->view.h);
        visible.y = greater(visible.y, ui->view.y);
        visible.h = greater(bottom - visible.y, 0);
    }
    Rect clip = canvas_clip(ui->canvas, visible);
    double middle = rect_middle(box).y;
    double half_height = 0.36 * box.h;
    double caret = box.x + width_between(ui, style, entry->first_shown, entry->line.caret);
    double anchor = box.x + width_between(ui, style, entry->first_shown, entry->line.anchor);
    canvas_box(ui->canvas, (Rect){lesser(caret, anchor), middle - half_height, fabs(caret - anchor), 2 * half_height},
               2, colour_fade(UI_BLUE, 0.4));
    canvas_text_at(ui->canvas, (Spot){box.x, middle}, style, entry->line.text + entry->first_shown);
    canvas_line(ui->canvas, (Spot){caret, middle - half_height}, (Spot){caret, middle + half_height}, 2,
                colour_fade(UI_GOLD, 0.6 + 0.4 * cos(6 * (ui->age - entry->moved_at))));
    canvas_clip(ui->canvas, clip);
}
