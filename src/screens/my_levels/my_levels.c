// My levels: the player's own holes and courses, and the page of each course.
#include <string.h>

#include "base/memory.h"
#include "game/journal.h"
#include "screens/my_levels/page.h"
#include "screens/my_levels/round.h"
#include "view/menus/backdrop.h"

#define LOOK_INTERVAL 0.5  // seconds between looks at the files
#define READING_TIME 0.003 // of each frame

enum { ICON_BUTTON = 56 };

static bool list(Page *page, const char *path, Error *error) {
    double started = clock_seconds();
    Contents fresh;
    if (!contents_open(&fresh, path, error))
        return false;
    contents_free(&page->contents);
    page->contents = fresh;
    contents_read_for(&page->contents, page->game, 4 * READING_TIME);
    journal("listed %d levels in %.1f ms", fresh.course.hole_count, 1000 * (clock_seconds() - started));
    return true;
}

static void watch_files(Page *page) {
    if (page->game->time >= page->next_look) {
        page->next_look = page->game->time + LOOK_INTERVAL;
        page->has_changed = page->has_changed || contents_are_stale(&page->contents);
    }
    Error gone_or_half_copied; // what was listed stays on show
    if (page->has_changed)
        list(page, page->contents.course.path, &gone_or_half_copied);
    page->has_changed = false;
}

static void finish_packing(Page *page) {
    const Packing *packing = &page->packing;
    page_open_dialog(page, packing->is_packed ? DIALOG_PACKED : DIALOG_NONE, 0);
    if (packing->is_packed) {
        audio_cue(page->game->audio, CUE_SAVE);
        journal("packed %s", packing->path.text);
    } else {
        game_report(page->game, tr("The course cannot be packed"), &packing->error);
    }
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Page *page = self;
    if (page->packing.job) {
        if (packing_work(&page->packing))
            finish_packing(page);
        return;
    }
    if (page->dialog == DIALOG_NONE) { // a dialog is about an item of this listing
        watch_files(page);
        if (input_pressed(&game->input, ACTION_PASTE_CODE))
            game->routes->paste(game, page->contents.course.archive ? NULL : page->contents.course.path);
    }
    contents_read_for(&page->top, game, READING_TIME);
    contents_read_for(&page->contents, game, READING_TIME);
    page_make_picture(page);
}

// Cuts a button off the right of the row. One with a label is as wide as that needs.
static bool button_at_right(Page *page, Rect *row, Button button) {
    double width = ICON_BUTTON;
    if (button.label)
        width = clamp(canvas_text_width(page->game->canvas, TEXT_LABEL, button.label) + 72, 130,
                      ui_is_narrow(page->game->ui) ? 156 : 190);
    return ui_button_with(page->game->ui, rect_cut_right(row, width, UI_GAP), button);
}

static void draw_folder_buttons(Page *page, Rect *header) {
    const Course *course = &page->contents.course;
    if (button_at_right(page, header, (Button){.icon = ICON_FOLDER, .tip = tr("Open the folder")}))
        page_show_folder(page, course->archive ? path_folder(path_absolute(course->path).text).text
                                               : path_absolute(course->path).text);
    if (!course->archive && button_at_right(page, header, (Button){.icon = ICON_TRASH, .tip = tr("Bin")}))
        page_open_dialog(page, DIALOG_BIN, 0);
    if (page->deleted && button_at_right(page, header, (Button){.label = tr("Undo"), .icon = ICON_UNDO}))
        page_restore(page, page->deleted);
}

static void draw_top_buttons(Page *page, Rect row) {
    Game *game = page->game;
    Button new_level = {
        .label = tr("New level"), .icon = ICON_PENCIL, .look = BUTTON_PRIMARY, .preferred = page->contents.count == 0};
    if (ui_button_with(game->ui, rect_column(row, 0, 3, UI_GAP), new_level))
        page_new_hole(page);
    if (ui_button_with(game->ui, rect_column(row, 1, 3, UI_GAP),
                       (Button){.label = tr("New course"), .icon = ICON_PLUS}))
        page_open_dialog(page, DIALOG_NEW_COURSE, 0);
    if (ui_button_with(game->ui, rect_column(row, 2, 3, UI_GAP),
                       (Button){.label = tr("Paste a code"), .icon = ICON_PASTE}))
        game->routes->paste(game, NULL);
}

static bool is_among_players_levels(const Page *page) {
    Path levels =
        path_format("%s%c", path_absolute(page->levels.text).text, PATH_SEPARATORS[strlen(PATH_SEPARATORS) - 1]);
    return strncmp(page->contents.course.path, page->levels.text, strlen(page->levels.text)) == 0 ||
           strncmp(path_absolute(page->contents.course.path).text, levels.text, strlen(levels.text)) == 0;
}

static void draw_course_buttons(Page *page, Rect *body) {
    Ui *ui = page->game->ui;
    Rect row = rect_cut_top(body, UI_ROW, 14);
    const Course *course = &page->contents.course;
    bool is_empty = course->hole_count == 0;
    Button play = {.label = tr("Play the course"),
                   .icon = ICON_PLAY,
                   .look = BUTTON_PRIMARY,
                   .disabled = is_empty,
                   .preferred = !is_empty};
    if (ui_button_with(ui, rect_cut_left(&row, 230, UI_GAP), play))
        round_open(page->game, course->path, 0);
    Button party = {.icon = ICON_PEOPLE, .tip = tr("Party"), .disabled = is_empty};
    if (ui_button_with(ui, rect_cut_left(&row, ICON_BUTTON, UI_GAP), party))
        page->game->routes->party_on_course(page->game, course->path);
    if (!course->archive) {
        if (ui_is_narrow(ui))
            row = rect_cut_top(body, UI_ROW, 14);
        if (button_at_right(page, &row,
                            (Button){.label = tr("Pack to send"), .icon = ICON_SHARE, .disabled = is_empty}))
            page_start_packing(page);
        if (button_at_right(page, &row, (Button){.label = tr("Details"), .icon = ICON_PENCIL}))
            page_open_dialog(page, DIALOG_DETAILS, 0);
        Button add = {.label = tr("Add a hole"),
                      .icon = ICON_PLUS,
                      .look = is_empty ? BUTTON_PRIMARY : BUTTON_PLAIN,
                      .preferred = is_empty};
        if (button_at_right(page, &row, add))
            page_open_dialog(page, DIALOG_ADD_HOLE, 0);
    }
}

// Its stars and its best total, at the right of the row.
static void draw_course_record(Page *page, Rect *row) {
    Game *game = page->game;
    const Contents *contents = &page->contents;
    if (contents->course.hole_count == 0 || contents->unread < contents->count)
        return;
    int stars = 0;
    for (int i = 0; i < contents->course.hole_count; i++) {
        const char *id = contents->items[i].record_id;
        stars += id ? progress_find(&game->progress, id)->stars : 0;
    }
    Rect box = rect_cut_right(row, 220, UI_GAP);
    Rect line = rect_cut_top(&box, 28, 0);
    canvas_icon(game->canvas, ICON_STAR, rect_middle(rect_cut_right(&line, 28, 6)), 24, UI_GOLD);
    ui_textf(game->ui, line, text_aligned(TEXT_LABEL, ALIGN_RIGHT), "%d / %d", stars, 3 * contents->course.hole_count);
    const Record *record = progress_find(&game->progress, contents_record_id(contents).text);
    if (!record || record->total == 0)
        return;
    line = rect_cut_top(&box, 28, 0);
    canvas_icon(game->canvas, ICON_TROPHY, rect_middle(rect_cut_right(&line, 28, 6)), 24, UI_GOLD);
    ui_textf(game->ui, line, text_aligned(TEXT_LABEL, ALIGN_RIGHT), tr("Best total: %d"), record->total);
}

static void draw_course_words(Page *page, Rect box) {
    Ui *ui = page->game->ui;
    const Course *course = &page->contents.course;
    draw_course_record(page, &box);
    if (course->fault) {
        ui_text(ui, box, text_coloured(text_sized(TEXT_BODY, 16), UI_RED), tr_error(course->fault));
        return;
    }
    if (*course->author)
        canvas_text_start(page->game->canvas, rect_cut_top(&box, 24, 2), text_coloured(TEXT_CAPTION, UI_GOLD),
                          phrase(tr("By %s"), course->author));
    ui_text(ui, box, text_sized(TEXT_BODY, 18), course->text);
}

static void draw_emptiness(Page *page, Rect view) {
    Rect box = ui_box(view, 640, 190);
    canvas_icon(page->game->canvas, ICON_FLAG, rect_middle(rect_cut_top(&box, 70, 16)), 64, UI_RAISED);
    ui_text(
        page->game->ui, box, text_centred(text_coloured(TEXT_BODY, UI_DIM)),
        page->is_top
            ? tr("Nothing here yet. Make a level or a course, paste a friend's code, or drop a file on this window.")
            : tr("This course has no holes yet."));
}

static void draw_ui(Game *game, void *self) {
    Page *page = self;
    const Course *course = &page->contents.course;
    bool back;
    Rect header;
    Rect body = ui_page(game->ui, page->is_top ? tr("My levels") : "", &header, &back);
    draw_folder_buttons(page, &header);
    if (page->is_top) {
        draw_top_buttons(page, rect_cut_top(&body, UI_ROW, 14));
    } else {
        if (page->is_outside &&
            button_at_right(page, &header,
                            (Button){.label = tr("Keep it"), .icon = ICON_SAVE, .tip = tr("Copy it into My levels")}))
            page_keep_course(page);
        canvas_text_start(game->canvas, rect_moved(header, -24, 0), TEXT_TITLE, course->name);
        draw_course_words(page, rect_cut_top(&body, *course->text || course->fault ? 74 : 56, 4));
        draw_course_buttons(page, &body);
    }
    if (page->contents.count == 0)
        draw_emptiness(page, body);
    page_draw_cards(page, body);
    page_draw_dialog(page);
    if (back)
        game_pop(game);
}

static void draw(Game *game, void *self) {
    backdrop_draw(game, ((Page *)self)->is_top ? WORLD_LAGOON : WORLD_MEADOW);
}

static void shown(Game *game, void *self) {
    screen_play_title_tune(game, self);
    Page *page = self;
    page->has_changed = page->was_shown; // holes may have been won or edited meanwhile
    page->was_shown = true;
}

static void close_page(Game *game, void *self) {
    (void)game;
    Page *page = self;
    packing_stop(&page->packing);
    page_close_dialog(page);
    contents_free(&page->contents);
    thumbnails_free(&page->thumbnails);
    free(page);
}

static const Screen SCREEN = {.name = "my levels",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_page};

bool my_levels_open(Game *game, const char *course) {
    bool names_hole = path_is_in_pack(course);
    Path path = names_hole ? path_folder(course) : path_format("%s", course);
    Page *page = NEW(Page, 1);
    page->game = game;
    page->levels = folders_player(&game->folders, "levels");
    page->is_top = !*course || file_is_same(course, page->levels.text);
    Error error;
    if (!list(page, page->is_top ? page->levels.text : path.text, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        free(page);
        return false;
    }
    page->is_outside = !is_among_players_levels(page);
    int hole = names_hole ? course_find(&page->contents.course, path_name(course)) : -1;
    game_push(game, &SCREEN, page);
    if (hole >= 0)
        page_play(page, hole);
    return true;
}
