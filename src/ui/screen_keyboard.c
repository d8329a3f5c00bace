// A keyboard on screen, for typing with a gamepad or a finger.
#include <ctype.h>

#include "ui/parts.h"

static void draw_letters(Ui *ui, Rect row, const char *letters) {
    for (int i = 0; letters[i]; i++) {
        char key[] = {(char)(ui->entry.capitals ? toupper(letters[i]) : letters[i]), '\0'};
        if (ui_button_with(ui, rect_column(row, i, 10, 5), (Button){.label = key, .look = BUTTON_QUIET}))
            line_edit_type(&ui->entry.line, key);
    }
}

static void edit_key(Ui *ui, Rect rect, Button button, TypedEdit edit) {
    if (ui_button_with(ui, rect, button))
        line_edit_type(&ui->entry.line, (char[]){(char)edit, '\0'});
}

void ui_screen_keyboard(Ui *ui, Rect *body) {
    static const char *const ROWS[] = {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.!"};
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        draw_letters(ui, ui_small_row(ui, body), ROWS[row]);
    Rect row = ui_small_row(ui, body);
    if (ui_button_with(ui, rect_cut_left(&row, 110, 5),
                       (Button){.icon = ICON_UP, .tip = tr("Capitals"), .selected = ui->entry.capitals}))
        ui->entry.capitals = !ui->entry.capitals;
    edit_key(ui, rect_cut_right(&row, 110, 5), (Button){.icon = ICON_ERASE, .tip = tr("Erase")}, TYPED_BACKSPACE);
    edit_key(ui, rect_cut_right(&row, 55, 5), (Button){.icon = ICON_RIGHT, .tip = tr("Right")}, TYPED_RIGHT);
    edit_key(ui, rect_cut_right(&row, 55, 5), (Button){.icon = ICON_LEFT, .tip = tr("Left")}, TYPED_LEFT);
    if (ui_button(ui, row, tr("Space")))
        line_edit_type(&ui->entry.line, " ");
}
