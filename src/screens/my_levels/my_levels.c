// The player's own levels. A folder among them is a course, whose holes follow one another.
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "platform/language.h"
#include "save/custom_holes.h"
#include "screens/routes.h"
#include "view/backdrop.h"
#include "view/thumbnails.h"

enum { COLUMNS = 4 };

typedef struct Shelf {
    Path course, folder;
    FileInfo seen;
    Listing courses, levels;
    int playing;
    Thumbnails thumbnails;
    Scroll scroll;
} Shelf;

static Path path_in(const Shelf *shelf, const char *name) {
    return path_format("%s/%s", shelf->folder.text, name);
}

static void list_folder(Shelf *shelf) {
    double started = clock_seconds();
    listing_free(&shelf->courses);
    listing_free(&shelf->levels);
    thumbnails_free(&shelf->thumbnails);
    shelf->seen = file_info(shelf->folder.text);
    Listing all = folder_list(shelf->folder.text);
    shelf->courses = (Listing){NEW(char *, all.count), 0};
    shelf->levels = (Listing){NEW(char *, all.count), 0};
    for (int i = 0; i < all.count; i++) {
        const char *name = all.names[i];
        if (path_has_ending(name, ".yaml") || path_has_ending(name, ".yml") || path_has_ending(name, ".json"))
            shelf->levels.names[shelf->levels.count++] = string_copy(name);
        else if (file_info(path_in(shelf, name).text).is_folder)
            shelf->courses.names[shelf->courses.count++] = string_copy(name);
    }
    listing_free(&all);
    journal("listed %d levels in %.1f ms", shelf->levels.count, 1000 * (clock_seconds() - started));
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Shelf *shelf = self;
    if (file_info(shelf->folder.text).modified != shelf->seen.modified)
        list_folder(shelf);
    thumbnails_work(&shelf->thumbnails, game);
}

static void play_level(Game *game, Shelf *shelf, int index);

static void play_next(Game *game, void *self) {
    play_level(game, self, ((Shelf *)self)->playing + 1);
}

static void play_level(Game *game, Shelf *shelf, int index) {
    bool has_next = *shelf->course.text && index + 1 < shelf->levels.count;
    shelf->playing = index;
    game->routes->puzzle_file(game, path_in(shelf, shelf->levels.names[index]).text,
                              (PuzzleOptions){.flies = true, .next = has_next ? play_next : NULL, .owner = shelf});
}

static void draw_levels(Game *game, Shelf *shelf, Rect *body) {
    Cells cells = ui_cells(game->ui, body, shelf->levels.count, COLUMNS, 0.5625 * body->w / COLUMNS + 98);
    for (int i = cells.first; i < cells.end; i++) {
        Path path = path_in(shelf, shelf->levels.names[i]);
        const Thumbnail *thumbnail = thumbnails_find(&shelf->thumbnails, game, path.text);
        Rect card = ui_cell(cells, i), foot = rect_cut_bottom(&card, 32, 4);
        const Record *record = custom_hole_find(&game->progress, path.text, UINT64_MAX);
        if (thumbnails_card(game, card, thumbnail,
                            thumbnail && *thumbnail->name ? thumbnail->name : shelf->levels.names[i],
                            thumbnail ? thumbnail->author : "", record, i == 0))
            play_level(game, shelf, i);
        if (ui_button_with(game->ui, foot, (Button){.label = tr("Edit"), .icon = ICON_PENCIL, .look = BUTTON_QUIET}))
            game->routes->editor(game, path.text);
    }
}

static void draw_ui(Game *game, void *self) {
    Shelf *shelf = self;
    Ui *ui = game->ui;
    Error error;
    bool back;
    Rect header,
        view = ui_page(ui, *shelf->course.text ? path_name(shelf->course.text) : tr("My levels"), &header, &back);
    if (ui_button_with(ui, rect_cut_right(&header, 230, UI_GAP),
                       (Button){.label = tr("Open the folder"), .icon = ICON_FOLDER}) &&
        !folder_show(shelf->folder.text, &error))
        game_report(game, tr("Open the folder"), &error);
    if (ui_button_with(ui, rect_cut_right(&header, 200, UI_GAP),
                       (Button){.label = tr("New level"), .icon = ICON_PLUS, .look = BUTTON_PRIMARY}))
        game->routes->editor(game, NULL);
    if (shelf->courses.count + shelf->levels.count == 0)
        ui_textf(ui, rect_centred(view, 700, 160), text_centred(TEXT_BODY),
                 tr("Nothing here yet. Make a level, or put level files in %s. A folder there is a course. You can "
                    "also drop a file on this window."),
                 shelf->folder.text);
    Rect body = ui_scroll_begin(ui, view, &shelf->scroll);
    Cells cells = ui_cells(ui, &body, shelf->courses.count, COLUMNS, UI_ROW);
    for (int i = cells.first; i < cells.end; i++)
        if (ui_button_with(ui, ui_cell(cells, i), (Button){.label = shelf->courses.names[i], .icon = ICON_FOLDER}))
            my_levels_open(game, path_format("%s/%s", shelf->course.text, shelf->courses.names[i]).text);
    draw_levels(game, shelf, &body);
    ui_scroll_end(ui, body);
    if (back)
        game_pop(game);
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_LAGOON);
}

static void shown(Game *game, void *self) {
    screen_play_title_tune(game, self);
    list_folder(self);
}

static void close_shelf(Game *game, void *self) {
    (void)game;
    Shelf *shelf = self;
    listing_free(&shelf->courses);
    listing_free(&shelf->levels);
    thumbnails_free(&shelf->thumbnails);
    free(shelf);
}

static const Screen SCREEN = {.name = "shelf",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_shelf};

void my_levels_open(Game *game, const char *course) {
    Shelf *shelf = NEW(Shelf, 1);
    shelf->course = path_format("%s", course);
    shelf->folder = path_format("%s%s", folders_player(&game->folders, "levels").text, course);
    game_push(game, &SCREEN, shelf);
}
