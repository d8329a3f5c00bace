// Choosing among the Rush courses that come with the game, each with its medal and its best time.
#include "base/memory.h"
#include "level/read.h"
#include "screens/routes.h"
#include "screens/rush/course_ids.h"
#include "view/live/rush_view.h"
#include "view/menus/backdrop.h"
#include "view/menus/thumbnails.h"

enum { COLUMNS = 4, WORDS_HEIGHT = 66 };

typedef struct ListedCourse {
    char *id, *path;
    char *name; // in English
    double gold;
} ListedCourse;

typedef struct CourseList {
    ListedCourse *courses;
    int count;
    int playing; // the one last opened, or -1
    Thumbnails thumbnails;
    Scroll scroll;
} CourseList;

// Reads only what a card shows: making every level would hold up a browser's page.
static void list_course(Game *game, CourseList *list, const char *id, const char *path) {
    Value root = tree_load(path);
    const char *name = value_text(value_need(root, "name", "Downhill"), "");
    double gold = value_real(value_need(value_need(root, "rush", "{gold: 20}"), "gold", "20"), 0, INFINITY, 0);
    if (tree_ok(root))
        list->courses[list->count++] = (ListedCourse){string_copy(id), string_copy(path), string_copy(name), gold};
    Error error;
    if (!tree_close(root, &error))
        game_report(game, tr("A file could not be read"), &error);
}

// An id leaves out the number that orders the files, so that a course keeps its record when it is moved.
static void list_courses(Game *game, CourseList *list) {
    Path folder = path_format("%s/levels/rush", game->folders.data.text);
    Listing files = folder_list(folder.text);
    list->courses = NEW(ListedCourse, files.count);
    for (int i = 0; i < files.count; i++) {
        const char *stem = files.names[i] + strspn(files.names[i], "0123456789-");
        Path path = path_format("%s/%s", folder.text, files.names[i]);
        Path id = path_format(SHIPPED_RUSH_PREFIX "%.*s", (int)strcspn(stem, "."), stem);
        if (path_has_ending(path.text, ".yaml"))
            list_course(game, list, id.text, path.text);
    }
    listing_free(&files);
}

static double best_time(const Game *game, const ListedCourse *course) {
    const Record *record = progress_find(&game->progress, course->id);
    return record ? record->time : 0;
}

static void play_next(Game *game, void *self);

static void play(Game *game, CourseList *list, int index) {
    PuzzleOptions options = {.id = list->courses[index].id, .owner = list};
    Error error;
    if (!level_load(list->courses[index].path, &options.level, NULL, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return;
    }
    if (index + 1 < list->count)
        options.next = play_next;
    list->playing = index;
    rush_open(game, options);
}

static void play_next(Game *game, void *self) {
    CourseList *list = self;
    play(game, list, list->playing + 1);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    CourseList *list = self;
    thumbnails_work(&list->thumbnails, game);
}

static bool draw_card(Game *game, CourseList *list, int index, Rect card, bool preferred) {
    Ui *ui = game->ui;
    const ListedCourse *course = &list->courses[index];
    const Thumbnail *thumbnail = thumbnails_find(&list->thumbnails, game, course->path);
    double best = best_time(game, course);
    RushMedal medal = rush_medal_for(course->gold, best);
    Touch touch = ui_touch(ui, card, tr(course->name), preferred);
    card.y -= 3 * touch.glow;
    canvas_box(game->canvas, card, UI_RADIUS, colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(ui, card, UI_RADIUS, touch);
    Rect picture = rect_inset(card, 6, 6);
    Rect words = rect_inset(rect_cut_bottom(&picture, WORDS_HEIGHT - 14, 2), 4, 0);
    canvas_box(game->canvas, picture, UI_RADIUS - 5, UI_NIGHT);
    if (thumbnail && !*thumbnail->fault)
        canvas_picture(game->canvas, picture, UI_RADIUS - 5, thumbnail->picture.texture, colour_hex(0xffffff));
    canvas_icon(game->canvas, ICON_MEDAL, rect_middle(rect_cut_right(&words, 36, 2)), 36, rush_medal_colour(medal));
    ui_textf(ui, rect_cut_top(&words, words.h / 2, 0), text_sized(TEXT_LABEL, 18), "%d  %s", index + 1,
             tr(course->name));
    if (best > 0)
        ui_textf(ui, rect_cut_right(&words, 60, 4), text_aligned(text_coloured(TEXT_CAPTION, UI_INK), ALIGN_RIGHT),
                 "%.2f", best);
    ui_textf(ui, words, text_sized(TEXT_CAPTION, 14), tr("Gold: %.1f s"), course->gold);
    return touch.pressed;
}

static void draw_tally(Game *game, const CourseList *list, Rect header) {
    static const RushMedal FROM_THE_RIGHT[] = {RUSH_BRONZE, RUSH_SILVER, RUSH_GOLD};
    int counts[RUSH_MEDAL_COUNT] = {0};
    for (int i = 0; i < list->count; i++)
        counts[rush_medal_for(list->courses[i].gold, best_time(game, &list->courses[i]))]++;
    for (int i = 0; i < COUNT_OF(FROM_THE_RIGHT); i++) {
        ui_textf(game->ui, rect_cut_right(&header, 50, 4), TEXT_HEADING, "%d", counts[FROM_THE_RIGHT[i]]);
        canvas_icon(game->canvas, ICON_MEDAL, rect_middle(rect_cut_right(&header, 32, 0)), 32,
                    rush_medal_colour(FROM_THE_RIGHT[i]));
    }
}

static int first_unfinished(const Game *game, const CourseList *list) {
    for (int i = 0; i < list->count; i++)
        if (best_time(game, &list->courses[i]) == 0)
            return i;
    return 0;
}

static void draw_ui(Game *game, void *self) {
    CourseList *list = self;
    Ui *ui = game->ui;
    bool back;
    Rect header;
    Rect page = ui_page(ui, tr("Rush"), &header, &back);
    draw_tally(game, list, header);
    Rect body = ui_scroll_begin(ui, page, &list->scroll);
    int columns = ui_is_narrow(ui) ? COLUMNS / 2 : COLUMNS;
    double width = rect_column(body, 0, columns, UI_GAP).w;
    Cells cells = ui_cells(ui, &body, list->count, columns, (width - 12) * 9 / 16 + WORDS_HEIGHT);
    int preferred = first_unfinished(game, list);
    for (int i = 0; i < list->count; i++)
        if (draw_card(game, list, i, ui_cell(cells, i), i == preferred))
            play(game, list, i);
    ui_scroll_end(ui, body);
    if (back)
        game_pop(game);
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_AURORA);
}

static void close_list(Game *game, void *self) {
    (void)game;
    CourseList *list = self;
    for (int i = 0; i < list->count; i++) {
        ListedCourse *course = &list->courses[i];
        free(course->id);
        free(course->path);
        free(course->name);
    }
    free(list->courses);
    thumbnails_free(&list->thumbnails);
    free(list);
}

static const Screen SCREEN = {.name = "rush courses",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_list};

void rush_courses_open(Game *game) {
    CourseList *list = NEW(CourseList, 1);
    list->playing = -1;
    list_courses(game, list);
    game_push(game, &SCREEN, list);
}
