// The cards of My levels: wide ones for courses, and one for each hole with its buttons.
#include <inttypes.h>
#include <string.h>

#include "screens/my_levels/page.h"

enum { HOLE_COLUMNS = 4, COURSE_COLUMNS = 2, COURSE_HEIGHT = 112, FOOT_HEIGHT = 34, SMALL_BUTTON = 40 };

// A picture is asked for by its item's version, so it outlives a new listing but not a change of its file.
static const Thumbnail *picture_of(Page *page, const Item *item) {
    return thumbnails_find(&page->thumbnails, page->game, path_format("%016" PRIx64, item->version).text);
}

void page_make_picture(Page *page) {
    Contents *contents = &page->contents;
    if (!*page->thumbnails.wanted.text)
        return;
    uint64_t version = strtoull(page->thumbnails.wanted.text, NULL, 16);
    int index = 0;
    while (index < contents->count && contents->items[index].version != version)
        index++;
    Level level;
    Error error = {""};
    if (index < contents->count && contents_load(contents, page->game, index, &level, &error)) {
        thumbnails_add(&page->thumbnails, page->game, &level, "");
        level_free(&level);
        return;
    }
    size_t folder = strlen(contents->course.path);
    bool names_folder = strncmp(error.text, contents->course.path, folder) == 0 && error.text[folder];
    thumbnails_add(&page->thumbnails, page->game, NULL, names_folder ? error.text + folder + 1 : error.text);
}

static void draw_more_button(Page *page, Rect rect, int index) {
    if (ui_button_with(page->game->ui, rect, (Button){.icon = ICON_MENU, .tip = tr("More"), .look = BUTTON_QUIET}))
        page_open_dialog(page, DIALOG_ITEM_MENU, index);
}

static void draw_course_words(Game *game, Rect body, const Item *item, const Thumbnail *thumbnail) {
    canvas_text_start(game->canvas, rect_cut_top(&body, 34, 0), text_sized(TEXT_HEADING, 23), item->name);
    if (item->is_broken) {
        ui_text(game->ui, body, text_coloured(text_sized(TEXT_BODY, 14), UI_RED),
                thumbnail ? tr_error(thumbnail->fault) : "");
        return;
    }
    canvas_text_start(game->canvas, rect_cut_top(&body, 24, 4), TEXT_CAPTION, item->author);
    canvas_icon(game->canvas, ICON_FLAG, rect_middle(rect_cut_left(&body, 20, 6)), 18, UI_GOLD);
    if (item->is_read)
        ui_textf(game->ui, body, text_coloured(TEXT_CAPTION, UI_GOLD),
                 tr_count("%d hole", "%d holes", item->hole_count), item->hole_count);
}

static void draw_course(Page *page, Rect card, int index) {
    Game *game = page->game;
    const Item *item = &page->contents.items[index];
    const Thumbnail *thumbnail = picture_of(page, item);
    Rect side = rect_cut_right(&card, ui_finger_size(game->ui, SMALL_BUTTON, 4), 4);
    Touch touch = ui_touch(game->ui, card, item->name, page->is_top && index == page->contents.course.hole_count);
    canvas_box(game->canvas, card, UI_RADIUS, colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(game->ui, card, UI_RADIUS, touch);
    Rect body = rect_inset(card, 6, 6);
    Rect picture = rect_cut_left(&body, body.h * 16 / 9, 14);
    if (thumbnail && item->hole_count > 0 && !*thumbnail->fault) {
        canvas_picture(game->canvas, picture, UI_RADIUS - 5, thumbnail->picture.texture, colour_hex(0xffffff));
    } else {
        canvas_box(game->canvas, picture, UI_RADIUS - 5, UI_NIGHT);
        canvas_icon(game->canvas, item->is_broken ? ICON_WARNING : ICON_FOLDER, rect_middle(picture), 44, UI_RAISED);
    }
    draw_course_words(game, rect_inset(body, 0, 4), item, thumbnail);
    if (touch.pressed)
        page_play(page, index);
    draw_more_button(page, side, index);
}

static void draw_order_buttons(Page *page, Rect *foot, int hole) {
    Ui *ui = page->game->ui;
    double width = ui_finger_size(ui, SMALL_BUTTON - 4, 2);
    Button earlier = {.icon = ICON_LEFT, .tip = tr("Earlier"), .look = BUTTON_QUIET, .disabled = hole == 0};
    Button later = {.icon = ICON_RIGHT,
                    .tip = tr("Later"),
                    .look = BUTTON_QUIET,
                    .disabled = hole + 1 == page->contents.course.hole_count};
    if (ui_button_with(ui, rect_cut_left(foot, width, 2), earlier))
        page_reorder(page, hole, hole - 1);
    if (ui_button_with(ui, rect_cut_left(foot, width, 2), later))
        page_reorder(page, hole, hole + 1);
}

static void draw_hole(Page *page, Rect card, int hole) {
    Game *game = page->game;
    const Contents *contents = &page->contents;
    const Item *item = &contents->items[hole];
    Rect foot = rect_cut_bottom(&card, ui_finger_size(game->ui, FOOT_HEIGHT, UI_GAP), 4);
    const char *number = phrase(tr("Hole %d"), hole + 1);
    const Record *record = item->record_id ? progress_find(&game->progress, item->record_id) : NULL;
    bool is_first = page->is_top && hole == 0 && contents->count == contents->course.hole_count;
    if (thumbnails_card(game, card, picture_of(page, item), item->name, page->is_top ? item->author : number, record,
                        is_first))
        page_play(page, hole);
    draw_more_button(page, rect_cut_right(&foot, ui_finger_size(game->ui, SMALL_BUTTON, 2), 2), hole);
    if (contents->course.archive)
        return;
    if (!page->is_top)
        draw_order_buttons(page, &foot, hole);
    Button edit = {.icon = ICON_PENCIL, .look = BUTTON_QUIET};
    if (ui_is_phone(game->ui) && !page->is_top)
        edit.tip = tr("Edit");
    else
        edit.label = tr("Edit");
    if (ui_button_with(game->ui, foot, edit))
        game->routes->editor(game, item->path);
}

static void draw_heading(Ui *ui, Rect *body, const char *text) {
    ui_text(ui, rect_cut_top(body, 24, 6), text_coloured(TEXT_LABEL, UI_DIM), text);
}

void page_draw_cards(Page *page, Rect view) {
    Ui *ui = page->game->ui;
    int hole_count = page->contents.course.hole_count;
    int course_count = page->contents.count - hole_count;
    Rect body = ui_scroll_begin(ui, view, &page->scroll);
    if (course_count > 0)
        draw_heading(ui, &body, tr("Courses"));
    Cells cells = ui_cells(ui, &body, course_count, ui_is_narrow(ui) ? 1 : COURSE_COLUMNS, COURSE_HEIGHT);
    for (int i = cells.first; i < cells.end; i++)
        draw_course(page, ui_cell(cells, i), hole_count + i);
    if (course_count > 0 && hole_count > 0)
        draw_heading(ui, &body, tr("Holes"));
    int columns = ui_is_narrow(ui) ? HOLE_COLUMNS / 2 : HOLE_COLUMNS;
    cells = ui_cells(ui, &body, hole_count, columns,
                     0.5625 * body.w / columns + 66 + ui_finger_size(ui, FOOT_HEIGHT, UI_GAP));
    for (int i = cells.first; i < cells.end; i++)
        draw_hole(page, ui_cell(cells, i), i);
    ui_scroll_end(ui, body);
}
