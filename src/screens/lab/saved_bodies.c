#include "screens/lab/saved_bodies.h"

#include "base/memory.h"
#include "game/journal.h"
#include "level/read.h"
#include "screens/routes.h"
#include "view/menus/blob_lineup.h"

enum { PAGE_SIZE = 8, FRONT_ROW = 5 };

typedef struct SavedBodies {
    Path folder;
    Listing files;
    int page;

    Shape shapes[PAGE_SIZE];
    Error errors[PAGE_SIZE]; // empty for a file that was read
    Lineup lineup;

    BodyTaker taker;
    void (*take_file)(void *owner, const Shape *shape, const char *path); // instead of the taker's
} SavedBodies;

static Path path_of(const SavedBodies *bodies, int on_page) {
    return path_format("%s/%s", bodies->folder.text, bodies->files.names[bodies->page * PAGE_SIZE + on_page]);
}

static int count_pages(const SavedBodies *bodies) {
    return int_max((bodies->files.count + PAGE_SIZE - 1) / PAGE_SIZE, 1);
}

static void turn_to(SavedBodies *bodies, int page) {
    bodies->page = (page + count_pages(bodies)) % count_pages(bodies);
    int count = int_min(bodies->files.count - bodies->page * PAGE_SIZE, PAGE_SIZE);
    bodies->lineup = (Lineup){.parents = int_max(count - FRONT_ROW, 0)};
    for (int i = 0; i < count; i++) {
        Shape *shape = &bodies->shapes[i];
        Path path = path_of(bodies, i);
        bodies->errors[i] = (Error){0};
        if (!shape_load(path.text, shape, &bodies->errors[i]))
            *shape = (Shape){.threshold = DEFAULT_THRESHOLD};
        if (!*shape->name)
            utf8_copy(shape->name, sizeof shape->name, path_name(path.text));
        lineup_add(&bodies->lineup, shape);
    }
}

static void choose(Game *game, const SavedBodies *bodies, int on_page) {
    if (*bodies->errors[on_page].text) {
        game_report(game, tr("A file could not be read"), &bodies->errors[on_page]);
        return;
    }
    if (bodies->take_file)
        bodies->take_file(bodies->taker.owner, &bodies->shapes[on_page], path_of(bodies, on_page).text);
    else
        bodies->taker.take(bodies->taker.owner, &bodies->shapes[on_page]);
    game_pop(game);
}

static void draw(Game *game, void *self) {
    lineup_draw(&((SavedBodies *)self)->lineup, game);
}

static void draw_pages(Game *game, SavedBodies *bodies, Rect row) {
    Ui *ui = game->ui;
    int step = 0;
    if (ui_button_with(ui, rect_cut_left(&row, row.h, 0), (Button){.icon = ICON_LEFT, .tip = tr("Previous page")}) ||
        input_pressed(&game->input, ACTION_PREVIOUS_TAB))
        step = -1;
    if (ui_button_with(ui, rect_cut_right(&row, row.h, 0), (Button){.icon = ICON_RIGHT, .tip = tr("Next page")}) ||
        input_pressed(&game->input, ACTION_NEXT_TAB))
        step = 1;
    ui_textf(ui, row, text_shadowed(text_centred(TEXT_LABEL)), "%d / %d", bodies->page + 1, count_pages(bodies));
    if (step != 0)
        turn_to(bodies, bodies->page + step);
}

static void draw_ui(Game *game, void *self) {
    SavedBodies *bodies = self;
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    Rect row = rect_cut_bottom(&screen, 52, 0);
    ui_text(ui, rect_cut_top(&screen, 38, 0), text_shadowed(TEXT_HEADING), tr("Saved bodies"));
    if (bodies->files.count == 0)
        ui_text(ui, rect_centred(screen, lesser(screen.w, 520), 90), text_shadowed(text_centred(TEXT_BODY)),
                tr("There are none yet. Save one in the lab, or keep one from Arcade."));
    for (int i = 0; i < bodies->lineup.count; i++)
        if (lineup_card(&bodies->lineup, game, i, *bodies->errors[i].text ? tr("Cannot be read") : "", false))
            choose(game, bodies, i);
    if (ui_button(ui, rect_column(row, 0, 4, UI_GAP), tr("Back")) || ui_back(ui))
        game_pop(game);
    if (count_pages(bodies) > 1)
        draw_pages(game, bodies, rect_cut_right(&row, 220, 0));
}

static void close_list(Game *game, void *self) {
    listing_free(&((SavedBodies *)self)->files);
    screen_free(game, self);
}

static const Screen SCREEN = {
    .name = "saved bodies", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = close_list};

static SavedBodies *open_list(Game *game) {
    SavedBodies *bodies = NEW(SavedBodies, 1);
    bodies->folder = folders_player(&game->folders, "blobs");
    Listing all = folder_list(bodies->folder.text);
    for (int i = 0; i < all.count; i++)
        if (path_has_ending(all.names[i], ".yaml") || path_has_ending(all.names[i], ".yml"))
            listing_add(&bodies->files, all.names[i]);
    listing_free(&all);
    journal("listed %d bodies", bodies->files.count);
    turn_to(bodies, 0);
    game_push(game, &SCREEN, bodies);
    return bodies;
}

void saved_bodies_open(Game *game, BodyTaker taker) {
    open_list(game)->taker = taker;
}

void saved_bodies_choose_file(Game *game, void (*take)(void *owner, const Shape *shape, const char *path),
                              void *owner) {
    SavedBodies *bodies = open_list(game);
    bodies->taker.owner = owner;
    bodies->take_file = take;
}
