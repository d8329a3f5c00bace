// Typing a line of text, with a keyboard on screen for the mouse and the gamepad.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "platform/language.h"
#include "ui/parts.h"

static bool continues_letter(char byte) {
    return (byte & 0xc0) == 0x80;
}

// The cursor's place one letter before or after.
static size_t beside(const Draft *draft, int way) {
    size_t at = draft->cursor;
    while (way < 0 ? at > 0 : draft->text[at] != '\0') {
        at += way;
        if (!continues_letter(draft->text[at]))
            break;
    }
    return at;
}

static void replace(Draft *draft, size_t from, size_t to, const char *with, size_t length) {
    if (strlen(draft->text) - (to - from) + length >= draft->size)
        return;
    memmove(draft->text + from + length, draft->text + to, strlen(draft->text + to) + 1);
    memcpy(draft->text + from, with, length);
    draft->cursor = from + length;
}

static Entry type_keys(Draft *draft, const char *typed) {
    for (size_t length; *typed; typed += length) {
        for (length = 1; continues_letter(typed[length]);)
            length++;
        if (*typed == TYPED_ENTER || *typed == TYPED_ESCAPE)
            return *typed == TYPED_ENTER ? ENTRY_ACCEPTED : ENTRY_CANCELLED;
        if (*typed == TYPED_BACKSPACE)
            replace(draft, beside(draft, -1), draft->cursor, "", 0);
        else if (*typed == TYPED_DELETE)
            replace(draft, draft->cursor, beside(draft, 1), "", 0);
        else if (*typed == TYPED_LEFT || *typed == TYPED_RIGHT)
            draft->cursor = beside(draft, *typed == TYPED_LEFT ? -1 : 1);
        else if (*typed == TYPED_HOME || *typed == TYPED_END)
            draft->cursor = *typed == TYPED_HOME ? 0 : strlen(draft->text);
        else
            replace(draft, draft->cursor, draft->cursor, typed, length);
    }
    return ENTRY_OPEN;
}

// Long text slides so that the cursor stays in the box.
static void draw_line(Ui *ui, Rect box) {
    Draft *draft = &ui->draft;
    canvas_box(ui->canvas, box, 10, UI_NIGHT);
    box = rect_inset(box, 12, 0);
    size_t first = draft->cursor > 120 ? draft->cursor - 120 : 0;
    while (continues_letter(draft->text[first]))
        first++;
    char before[128];
    snprintf(before, sizeof before, "%.*s", (int)(draft->cursor - first), draft->text + first);
    double cursor = canvas_text_width(ui->canvas, TEXT_LABEL, before), left = box.x - greater(cursor - box.w + 4, 0),
           y = rect_middle(box).y;
    Rect clip = canvas_clip(ui->canvas, rect_inset(box, -2, 0));
    canvas_text_at(ui->canvas, (Spot){left, y}, TEXT_LABEL, draft->text + first);
    canvas_line(ui->canvas, (Spot){left + cursor, y - 12}, (Spot){left + cursor, y + 12}, 2,
                colour_fade(UI_GOLD, 0.6 + 0.4 * cos(6 * ui->age)));
    canvas_clip(ui->canvas, clip);
}

static void draw_keyboard(Ui *ui, Rect *body) {
    static const char *const ROWS[] = {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.!"};
    Draft *draft = &ui->draft;
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        Rect line = ui_small_row(body);
        for (int i = 0; ROWS[row][i]; i++) {
            char key[] = {(char)(draft->capitals ? toupper(ROWS[row][i]) : ROWS[row][i]), '\0'};
            if (ui_button_with(ui, rect_column(line, i, 10, 5), (Button){.label = key, .look = BUTTON_QUIET}))
                type_keys(draft, key);
        }
    }
    Rect line = ui_small_row(body);
    draft->capitals ^= ui_button_with(ui, rect_cut_left(&line, 110, 5),
                                      (Button){.icon = ICON_UP, .tip = tr("Capitals"), .selected = draft->capitals});
    if (ui_button_with(ui, rect_cut_right(&line, 110, 5), (Button){.icon = ICON_ERASE, .tip = tr("Erase")}))
        type_keys(draft, (char[]){TYPED_BACKSPACE, '\0'});
    if (ui_button(ui, line, tr("Space")))
        type_keys(draft, " ");
}

static void start_draft(Ui *ui, const char *title, const char *text, size_t size) {
    Draft *draft = &ui->draft;
    *draft = (Draft){.size = size < MAX_ENTRY ? size : MAX_ENTRY};
    draft->cursor = SDL_utf8strlcpy(draft->text, text, draft->size);
    snprintf(draft->title, sizeof draft->title, "%s", title);
}

static Entry run_draft(Ui *ui) {
    Rect body = ui_dialog_begin(ui, 640, 424, ui->draft.title), buttons = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    Entry entry = ui_back(ui) ? ENTRY_CANCELLED : type_keys(&ui->draft, ui->input->typist.typed);
    draw_line(ui, ui_row(&body));
    draw_keyboard(ui, &body);
    if (ui_button_with(ui, rect_column(buttons, 0, 2, UI_GAP),
                       (Button){.label = tr("Done"), .look = BUTTON_PRIMARY, .preferred = true}))
        entry = ENTRY_ACCEPTED;
    if (ui_button(ui, rect_column(buttons, 1, 2, UI_GAP), tr("Cancel")))
        entry = ENTRY_CANCELLED;
    ui_dialog_end(ui);
    ui->draft.frame = entry == ENTRY_OPEN ? ui->frame : 0;
    return entry;
}

Entry ui_enter_text(Ui *ui, const char *title, char *text, size_t size) {
    if (ui->draft.frame != ui->frame - 1)
        start_draft(ui, title, text, size);
    Entry entry = run_draft(ui);
    if (entry == ENTRY_ACCEPTED)
        snprintf(text, size, "%s", ui->draft.text);
    return entry;
}

bool ui_edit_field(Ui *ui, bool open, const char *title, char *text, size_t size) {
    if (open) {
        start_draft(ui, title, text, size);
        ui->draft.field = ui->last_id;
    }
    if (ui->draft.field != ui->last_id || !ui->draft.accepted)
        return false;
    ui->draft.field = 0;
    bool changed = strcmp(text, ui->draft.text) != 0;
    snprintf(text, size, "%s", ui->draft.text);
    return changed;
}

void ui_draw_field_dialog(Ui *ui) {
    if (!ui->draft.field || ui->draft.accepted)
        return;
    Entry entry = run_draft(ui);
    ui->draft.accepted = entry == ENTRY_ACCEPTED;
    if (entry == ENTRY_CANCELLED)
        ui->draft.field = 0;
}
