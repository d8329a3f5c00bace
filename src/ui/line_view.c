// Shows the line that is being typed, and lets the pointer place the caret and select.
#include <string.h>

#include "base/memory.h"
#include "ui/parts.h"

enum { CARET_ROOM = 4 };

// The line, with what an input method is composing put in at the caret.
typedef struct ShownLine {
    Text text;
    ByteEdges *edges;
    size_t composed; // bytes
} ShownLine;

static ShownLine lay_out(Ui *ui, TextStyle style) {
    const LineEdit *line = &ui->entry.line;
    const char *composing = ui->input->typist.composing;
    ShownLine shown = {.composed = strlen(composing)};
    text_print(&shown.text, "%.*s%s%s", (int)line->caret, line->text, composing, line->text + line->caret);
    shown.edges = NEW(ByteEdges, shown.text.length + 1);
    canvas_text_edges(ui->canvas, style, text_string(&shown.text), shown.edges);
    return shown;
}

// A caret stands at the end of the letter before it, which is the left end where the script runs from the right.
static double caret_x(const ShownLine *shown, size_t at) {
    return at > 0 ? shown->edges[at - 1].end : shown->edges[0].start;
}

static size_t place_nearest(const LineEdit *line, const ShownLine *shown, double x) {
    size_t nearest = 0;
    for (size_t at = 0; line->text[at];) {
        at = line_edit_after(line, at);
        if (fabs(caret_x(shown, at) - x) < fabs(caret_x(shown, nearest) - x))
            nearest = at;
    }
    return nearest;
}

static void follow_pointer(Ui *ui, Rect box, const ShownLine *shown) {
    TextEntry *entry = &ui->entry;
    const Input *input = ui->input;
    // A drag beyond the box reaches only a little further in each frame, and so scrolls.
    double x = entry->slid + clamp(ui_pointer(ui).x - box.x, -box.h / 2, box.w + box.h / 2);
    if (input->click.pressed && rect_holds(entry->well, ui_pointer(ui))) {
        size_t at = place_nearest(&entry->line, shown, x);
        entry->is_selecting = input->clicks <= 1;
        if (input->clicks > 2)
            line_edit_type(&entry->line, (char[]){TYPED_SELECT_ALL, '\0'});
        else if (input->clicks == 2)
            line_edit_select_word(&entry->line, at);
        else if (!input->shift_held)
            entry->line.anchor = at;
    }
    if (entry->is_selecting)
        entry->line.caret = place_nearest(&entry->line, shown, x);
    entry->is_selecting &= input->click.held;
}

// Paints `band` across a range of bytes: in several pieces, where the direction changes within it.
static void mark_range(Ui *ui, const ShownLine *shown, size_t from, size_t to, Rect band, Colour colour) {
    for (size_t end = from; from < to; from = end) {
        for (end++; end < to && fabs(shown->edges[end].start - shown->edges[end - 1].end) < 0.01;)
            end++;
        double one = shown->edges[from].start, other = shown->edges[end - 1].end;
        canvas_box(ui->canvas, (Rect){band.x + lesser(one, other), band.y, fabs(one - other), band.h}, 2, colour);
    }
}

static Rect visible_part(const Ui *ui, Rect box) {
    Rect visible = rect_inset(box, -2, 0);
    if (ui->scroll && ui->layer == 0) {
        double bottom = lesser(visible.y + visible.h, ui->view.y + ui->view.h);
        visible.y = greater(visible.y, ui->view.y);
        visible.h = greater(bottom - visible.y, 0);
    }
    return visible;
}

static void draw_line(Ui *ui, Rect box, TextStyle style, const ShownLine *shown) {
    TextEntry *entry = &ui->entry;
    const LineEdit *line = &entry->line;
    const char *text = text_string(&shown->text);
    // The text slides only as far as keeps the caret in the box, and the box full.
    double caret = caret_x(shown, line->caret + ui->input->typist.composing_caret), room = box.w - CARET_ROOM;
    entry->slid = lesser(entry->slid, canvas_text_width(ui->canvas, style, text) - room);
    entry->slid = greater(clamp(entry->slid, caret - room, caret), 0);

    Rect band = {box.x - entry->slid, box.y + 0.14 * box.h, 0, 0.72 * box.h};
    Rect clip = canvas_clip(ui->canvas, visible_part(ui, box));
    if (shown->composed > 0)
        mark_range(ui, shown, line->caret, line->caret + shown->composed, (Rect){band.x, band.y + band.h, 0, 2},
                   UI_GOLD);
    else
        mark_range(ui, shown, line_edit_selection_start(line), line_edit_selection_end(line), band,
                   colour_fade(UI_BLUE, 0.4));
    canvas_text_at(ui->canvas, (Spot){band.x, rect_middle(box).y}, style, text);
    canvas_line(ui->canvas, (Spot){band.x + caret, band.y}, (Spot){band.x + caret, band.y + band.h}, 2,
                colour_fade(UI_GOLD, 0.6 + 0.4 * cos(6 * (ui->age - entry->moved_at))));
    canvas_clip(ui->canvas, clip);

    double scale = canvas_pixels_per_unit(ui->canvas);
    ui->input->caret = (Rect){(band.x + caret) * scale, box.y * scale, 1, box.h * scale};
}

void ui_show_line(Ui *ui, Rect well, TextStyle style) {
    TextEntry *entry = &ui->entry;
    Rect box = rect_inset(well, FIELD_PADDING, 0);
    size_t caret_before = entry->line.caret;
    entry->well = well;
    if (*ui->input->typist.composing) // it takes the selection's place, as a typed letter does
        line_edit_erase_selection(&entry->line);
    ShownLine shown = lay_out(ui, style);
    if (shown.composed == 0)
        follow_pointer(ui, box, &shown);
    if (entry->line.caret != caret_before || *ui->input->typist.typed)
        entry->moved_at = ui->age;
    canvas_box(ui->canvas, well, 7, UI_NIGHT);
    canvas_outline(ui->canvas, well, 7, 1.5, UI_BLUE);
    draw_line(ui, box, style, &shown);
    text_free(&shown.text);
    free(shown.edges);
}
