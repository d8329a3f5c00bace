// The dialogs of My levels.
#include <assert.h>
#include <string.h>

#include "screens/my_levels/page.h"

enum { MENU_WIDTH = 440, LIST_WIDTH = 560, FORM_WIDTH = 720, TITLE_ROOM = 96, MOST_ROWS = 8, PLACE_COLUMNS = 5 };

void page_close_dialog(Page *page) {
    contents_free(&page->top);
    free(page->bin.items);
    page->bin = (BinEntries){0};
    page->dialog = DIALOG_NONE;
}

static void fill_details(Details *details, const char *name, const char *author, const char *text) {
    utf8_copy(details->name, sizeof details->name, name);
    utf8_copy(details->author, sizeof details->author, author);
    utf8_copy(details->text, sizeof details->text, text);
}

void page_open_dialog(Page *page, Dialog dialog, int chosen) {
    const Course *course = &page->contents.course;
    page_close_dialog(page);
    page->dialog = dialog;
    page->dialog_is_new = true;
    page->chosen = chosen;
    page->dialog_scroll = (Scroll){0};
    Error none_for_a_folder;
    if (dialog == DIALOG_MOVE || dialog == DIALOG_ADD_HOLE)
        contents_open(&page->top, page->levels.text, &none_for_a_folder);
    else if (dialog == DIALOG_BIN)
        page->bin = bin_list(page_bin(page).text);
    else if (dialog == DIALOG_RENAME)
        fill_details(&page->details, page->contents.items[chosen].name, "", "");
    else if (dialog == DIALOG_NEW_COURSE)
        fill_details(&page->details, "", page->game->settings.author, "");
    else if (dialog == DIALOG_DETAILS)
        fill_details(&page->details, course->name, course->author, course->text);
}

// A dialog of so many rows, which scroll if they must, above a button that closes it.
static Rect begin_rows(Page *page, double width, int row_count, const char *title, bool *closes) {
    Ui *ui = page->game->ui;
    double height = TITLE_ROOM +
                    (int_min(row_count, ui_is_low(ui) ? MOST_ROWS - 3 : MOST_ROWS) + 1) * (UI_ROW + UI_GAP) +
                    2 * UI_GAP;
    Rect view = ui_dialog_begin(ui, width, height, title);
    Rect foot = rect_inset(rect_cut_bottom(&view, UI_ROW, UI_GAP), 6, 0);
    *closes = ui_button_with(ui, foot, (Button){.label = tr("Close"), .look = BUTTON_QUIET}) || ui_back(ui);
    return ui_scroll_begin(ui, view, &page->dialog_scroll);
}

static void end_rows(Page *page, Rect rest, bool closes) {
    ui_scroll_end(page->game->ui, rest);
    ui_dialog_end(page->game->ui);
    if (closes)
        page_close_dialog(page);
}

static bool row_button(Page *page, Rect *body, Icon icon, const char *label) {
    return ui_button_with(page->game->ui, ui_row(body), (Button){.label = label, .icon = icon});
}

static void ask_name(Page *page, int item) {
    page_open_dialog(page, DIALOG_RENAME, item);
}

static void ask_folder(Page *page, int item) {
    page_open_dialog(page, DIALOG_MOVE, item);
}

static void ask_number(Page *page, int item) {
    page_open_dialog(page, DIALOG_REORDER, item);
}

enum { OF_HOLE = 1, OF_BROKEN_HOLE = 2, OF_PACKED_HOLE = 4, OF_FOLDER = 8, OF_PACK = 16, OF_HOLE_IN_ORDER = 32 };

static const struct {
    const char *label;
    Icon icon;
    unsigned kinds; // of item that have it
    void (*choose)(Page *page, int item);
} ITEM_MENU[] = {
    {TRANSLATABLE("Rename"), ICON_PENCIL, OF_HOLE | OF_FOLDER, ask_name},
    {TRANSLATABLE("Duplicate"), ICON_DUPLICATE, OF_HOLE | OF_FOLDER, page_duplicate},
    {TRANSLATABLE("Change its number"), ICON_FLAG, OF_HOLE_IN_ORDER, ask_number},
    {TRANSLATABLE("Move to…"), ICON_FOLDER, OF_HOLE, ask_folder},
    {TRANSLATABLE("Copy to…"), ICON_FOLDER, OF_PACKED_HOLE, ask_folder},
    {TRANSLATABLE("Copy as a code"), ICON_COPY, OF_HOLE | OF_PACKED_HOLE, page_copy_code},
    {TRANSLATABLE("Delete"), ICON_TRASH, OF_HOLE | OF_BROKEN_HOLE | OF_FOLDER | OF_PACK, page_delete},
};

static unsigned kinds_of(const Page *page, const Item *item) {
    if (item->is_course)
        return path_is_pack(item->path) ? OF_PACK : OF_FOLDER;
    if (page->contents.course.archive)
        return OF_PACKED_HOLE;
    unsigned kinds = item->is_broken ? OF_BROKEN_HOLE : OF_HOLE;
    return page->is_top ? kinds : kinds | OF_HOLE_IN_ORDER;
}

static void draw_item_menu(Page *page) {
    const Item *item = &page->contents.items[page->chosen];
    unsigned kind = kinds_of(page, item);
    int rows[COUNT_OF(ITEM_MENU)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(ITEM_MENU); i++)
        if (ITEM_MENU[i].kinds & kind)
            rows[count++] = i;
    bool closes;
    int choice = -1;
    Rect body = begin_rows(page, MENU_WIDTH, count, item->name, &closes);
    for (int i = 0; i < count; i++)
        if (ui_button_with(
                page->game->ui, ui_row(&body),
                (Button){.label = tr(ITEM_MENU[rows[i]].label), .icon = ITEM_MENU[rows[i]].icon, .preferred = i == 0}))
            choice = rows[i];
    end_rows(page, body, closes || choice >= 0);
    if (choice >= 0)
        ITEM_MENU[choice].choose(page, page->chosen);
}

static void draw_rename(Page *page) {
    Details *details = &page->details;
    Entry entry = ui_enter_text(page->game->ui, tr("Rename"), details->name, sizeof details->name);
    if (entry == ENTRY_ACCEPTED && *details->name)
        page_rename(page, page->chosen, details->name);
    if (entry != ENTRY_OPEN)
        page_close_dialog(page);
}

static bool can_take_a_hole(const Page *page, const Item *item) {
    return item->is_course && !path_is_pack(item->path) && strcmp(item->path, page->contents.course.path) != 0;
}

static void draw_move(Page *page) {
    Ui *ui = page->game->ui;
    const Contents *top = &page->top;
    int count = page->is_top ? 0 : 1;
    for (int i = top->course.hole_count; i < top->count; i++)
        if (can_take_a_hole(page, &top->items[i]))
            count++;
    bool closes;
    Rect body = begin_rows(page, LIST_WIDTH, int_max(count, 1), tr("Where to?"), &closes);
    const char *folder = NULL;
    if (count == 0)
        ui_text(ui, ui_row(&body), text_centred(TEXT_BODY), tr("Make a course first."));
    if (!page->is_top && row_button(page, &body, ICON_GRID, tr("My levels")))
        folder = page->levels.text;
    for (int i = top->course.hole_count; i < top->count; i++)
        if (can_take_a_hole(page, &top->items[i]) && row_button(page, &body, ICON_FOLDER, top->items[i].name))
            folder = top->items[i].path;
    if (folder)
        page_move_hole(page, &page->contents, page->chosen, folder);
    end_rows(page, body, closes || folder);
}

static void draw_reorder(Page *page) {
    Ui *ui = page->game->ui;
    const Contents *contents = &page->contents;
    int count = contents->course.hole_count;
    bool closes;
    Rect body = begin_rows(page, MENU_WIDTH, (count + PLACE_COLUMNS - 1) / PLACE_COLUMNS,
                           contents->items[page->chosen].name, &closes);
    Cells cells = ui_cells(ui, &body, count, PLACE_COLUMNS, UI_ROW);
    for (int place = cells.first; place < cells.end; place++) {
        char number[16];
        snprintf(number, sizeof number, "%d", place + 1);
        bool is_now = place == page->chosen;
        if (ui_button_with(ui, ui_cell(cells, place),
                           (Button){.label = number, .selected = is_now, .preferred = is_now})) {
            page_reorder(page, page->chosen, place);
            closes = true;
        }
    }
    end_rows(page, body, closes);
}

static void draw_add_hole(Page *page) {
    Game *game = page->game;
    const Contents *top = &page->top;
    const char *folder = page->contents.course.path;
    int count = top->course.hole_count;
    bool closes;
    Rect body = begin_rows(page, LIST_WIDTH, count > 0 ? 3 + count : 2, tr("Add a hole"), &closes);
    if (ui_button_with(
            game->ui, ui_row(&body),
            (Button){.label = tr("Make a new hole"), .icon = ICON_PENCIL, .look = BUTTON_PRIMARY, .preferred = true})) {
        page_new_hole(page);
        closes = true;
    }
    if (row_button(page, &body, ICON_PASTE, tr("Paste a code"))) {
        game->routes->paste(game, folder);
        closes = true;
    }
    if (count > 0)
        ui_text(game->ui, ui_row(&body), text_centred(TEXT_CAPTION), tr("Or move one here from My levels"));
    Cells cells = ui_cells(game->ui, &body, count, 1, UI_ROW);
    for (int i = cells.first; i < cells.end; i++) {
        if (ui_button_with(game->ui, ui_cell(cells, i), (Button){.label = top->items[i].name, .icon = ICON_FLAG})) {
            page_move_hole(page, top, i, folder);
            closes = true;
        }
    }
    end_rows(page, body, closes);
}

static void draw_bin(Page *page) {
    Ui *ui = page->game->ui;
    bool closes;
    Rect body = begin_rows(page, LIST_WIDTH, page->bin.count + 1, tr("Bin"), &closes);
    ui_text(ui, ui_row(&body), text_centred(TEXT_CAPTION),
            page->bin.count > 0 ? tr("Choose one to put it back.") : tr("The bin is empty."));
    Cells cells = ui_cells(ui, &body, page->bin.count, 1, UI_ROW);
    for (int i = cells.first; i < cells.end; i++) {
        const BinEntry *entry = &page->bin.items[i];
        if (ui_button_with(ui, ui_cell(cells, i),
                           (Button){.label = entry->label, .icon = ICON_UNDO, .preferred = i == 0})) {
            page_restore(page, entry->number);
            closes = true;
        }
    }
    end_rows(page, body, closes);
}

static void draw_details(Page *page) {
    Ui *ui = page->game->ui;
    Details *details = &page->details;
    bool is_new = page->dialog == DIALOG_NEW_COURSE;
    Rect body = ui_dialog_begin(ui, FORM_WIDTH, TITLE_ROOM + 4 * (UI_ROW + UI_GAP) + UI_GAP,
                                is_new ? tr("New course") : tr("Details"));
    if (is_new && page->dialog_is_new)
        ui_open_next_field(ui);
    page->dialog_is_new = false;
    ui_field(ui, ui_row(&body), tr("Name"), details->name, sizeof details->name);
    ui_field(ui, ui_row(&body), tr("Author"), details->author, sizeof details->author);
    ui_field(ui, ui_row(&body), tr("Description"), details->text, sizeof details->text);
    Rect foot = rect_cut_bottom(&body, UI_ROW, 0);
    bool accepts = ui_button_with(ui, rect_column(foot, 0, 2, UI_GAP),
                                  (Button){.label = is_new ? tr("Create") : tr("Save"), .look = BUTTON_PRIMARY});
    bool cancels = ui_button(ui, rect_column(foot, 1, 2, UI_GAP), tr("Cancel")) || ui_back(ui);
    ui_dialog_end(ui);
    if (accepts && !*details->name)
        utf8_copy(details->name, sizeof details->name, tr("My course"));
    if (accepts && is_new)
        page_new_course(page);
    else if (accepts)
        page_save_details(page);
    if (accepts || cancels)
        page_close_dialog(page);
}

static void draw_packing(Page *page) {
    Ui *ui = page->game->ui;
    ui_spinner(ui, rect_middle(ui_dialog_begin(ui, MENU_WIDTH, 180, tr("Checking every hole…"))), 16);
    ui_dialog_end(ui);
}

static void draw_packed(Page *page) {
    const char *text =
        phrase(tr("Send this one file to a friend. They drop it on the game's window.\n\n%s"), page->packing.path.text);
    int answer = ui_ask(page->game->ui, tr("The course is packed"), text,
                        (const char *[]){tr("Open the folder"), tr("Done")}, 2);
    if (answer == 0)
        page_show_folder(page, path_folder(page->packing.path.text).text);
    if (answer >= 0)
        page_close_dialog(page);
}

static void (*const DRAWERS[])(Page *page) = {
    [DIALOG_NONE] = NULL,
    [DIALOG_ITEM_MENU] = draw_item_menu,
    [DIALOG_RENAME] = draw_rename,
    [DIALOG_MOVE] = draw_move,
    [DIALOG_REORDER] = draw_reorder,
    [DIALOG_NEW_COURSE] = draw_details,
    [DIALOG_DETAILS] = draw_details,
    [DIALOG_ADD_HOLE] = draw_add_hole,
    [DIALOG_BIN] = draw_bin,
    [DIALOG_PACKING] = draw_packing,
    [DIALOG_PACKED] = draw_packed,
};
static_assert(COUNT_OF(DRAWERS) == DIALOG_COUNT, "each dialog can be drawn");

void page_draw_dialog(Page *page) {
    if (DRAWERS[page->dialog])
        DRAWERS[page->dialog](page);
}
