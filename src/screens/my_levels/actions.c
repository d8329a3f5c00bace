// What the buttons of My levels do to the player's files.
#include <string.h>

#include "base/memory.h"
#include "game/journal.h"
#include "save/custom_holes.h"
#include "screens/my_levels/page.h"
#include "screens/my_levels/round.h"
#include "share/organise.h"
#include "view/files/sharing.h"

static bool conclude(Page *page, bool is_done, const Error *error) {
    page->has_changed = true;
    if (!is_done)
        game_report(page->game, tr("It could not be done"), error);
    return is_done;
}

// The player's own folder has no order, and a course.yaml that could not be read is left as it is.
static bool has_order(const Page *page, const Course *course) {
    return !course->fault && !file_is_same(course->path, page->levels.text);
}

enum { AT_THE_END = INT32_MAX, NOWHERE = -1 };

// Puts a hole at a place in its folder's order, or takes it out. The order is read afresh.
static bool set_place(const Page *page, const char *path, int place, Error *error) {
    Course course;
    if (!course_open(path_folder(path).text, &course, error))
        return false;
    if (place == NOWHERE)
        course_forget_hole(&course, path_name(path));
    else
        course_place_hole(&course, path_name(path), place);
    bool is_set = !has_order(page, &course) || course_save(&course, error);
    course_free(&course);
    return is_set;
}

void page_play(Page *page, int item) {
    Game *game = page->game;
    const Item *chosen = &page->contents.items[item];
    Level level;
    Error error;
    if (chosen->is_course) {
        my_levels_open(game, chosen->path);
    } else if (chosen->is_rush && !page->contents.course.archive) {
        game->routes->any_file(game, chosen->path);
    } else if (page->is_top) {
        game->routes->puzzle_file(game, chosen->path, (PuzzleOptions){.flies = true});
    } else if (contents_load(&page->contents, game, item, &level, &error)) {
        level_free(&level);
        round_open(game, page->contents.course.path, item);
    } else {
        game_report(game, tr("A file could not be read"), &error);
    }
}

void page_new_hole(Page *page) {
    Game *game = page->game;
    const Course *course = &page->contents.course;
    Error error;
    // With the present order written down, the new hole follows the others whatever its file is called.
    if (page->is_top)
        game->routes->editor(game, NULL);
    else if (conclude(page, !has_order(page, course) || course_save(course, &error), &error))
        game->routes->editor(game,
                             unused_level_path(course->path, path_format("hole-%d", course->hole_count + 1).text).text);
}

static void remember_author(Game *game, const char *author) {
    if (!*author)
        return;
    utf8_copy(game->settings.author, sizeof game->settings.author, author);
    game_save_settings(game);
}

void page_new_course(Page *page) {
    const Details *details = &page->details;
    Path path;
    Error error;
    remember_author(page->game, details->author);
    if (conclude(page, course_create(page->levels.text, details->name, details->author, details->text, &path, &error),
                 &error))
        my_levels_open(page->game, path.text);
}

// Words too long for their field stay whole unless the player has changed them.
static char *typed_or_old(char *typed, size_t size, char *old) {
    char shown[sizeof(Details)];
    utf8_copy(shown, size, old);
    return strcmp(shown, typed) == 0 ? old : typed;
}

void page_save_details(Page *page) {
    Details *details = &page->details;
    Course course = page->contents.course;
    course.name = typed_or_old(details->name, sizeof details->name, course.name);
    course.author = typed_or_old(details->author, sizeof details->author, course.author);
    course.text = typed_or_old(details->text, sizeof details->text, course.text);
    if (!*page->game->settings.author)
        remember_author(page->game, details->author);
    Error error;
    conclude(page, course_save(&course, &error), &error);
}

void page_reorder(Page *page, int hole, int place) {
    const char *fault = page->contents.course.fault;
    Error error;
    conclude(page,
             fault ? error_set(&error, "%s", fault) : set_place(page, page->contents.items[hole].path, place, &error),
             &error);
}

static bool rename_course(const char *path, const char *name, Error *error) {
    Course course;
    if (!course_open(path, &course, error))
        return false;
    free(course.name);
    course.name = string_copy(name);
    bool is_renamed = course_save(&course, error);
    course_free(&course);
    return is_renamed;
}

// Writes a hole's file to a path, which may be its own, under another name unless that is NULL.
static bool write_hole(const Contents *from, int hole, const char *name, const char *path, Error *error) {
    Text content = {0};
    bool is_written = course_read_hole(&from->course, hole, &content, error) &&
                      (!name || level_text_rename(from->items[hole].path, &content, name, error)) &&
                      file_write(path, text_string(&content), content.length, error);
    text_free(&content);
    return is_written;
}

void page_rename(Page *page, int item, const char *name) {
    const Item *chosen = &page->contents.items[item];
    Error error;
    if (chosen->is_course)
        conclude(page, rename_course(chosen->path, name, &error), &error);
    else
        conclude(page, write_hole(&page->contents, item, name, chosen->path, &error), &error);
}

void page_duplicate(Page *page, int item) {
    const Item *chosen = &page->contents.items[item];
    const char *folder = page->contents.course.path;
    Path name = path_format(tr("%s (copy)"), chosen->name);
    Path path = unused_level_path(folder, name.text);
    Error error;
    if (chosen->is_course)
        conclude(page, course_copy(chosen->path, folder, name.text, &path, &error), &error);
    else
        conclude(page,
                 write_hole(&page->contents, item, name.text, path.text, &error) &&
                     set_place(page, path.text, item + 1, &error),
                 &error);
}

void page_move_hole(Page *page, const Contents *from, int hole, const char *to_folder) {
    const Item *item = &from->items[hole];
    bool is_packed = from->course.archive != NULL;
    Path path = path_format("%s/%s", to_folder, path_name(item->path));
    if (is_packed || !file_is_missing(path.text))
        path = unused_level_path(to_folder, item->name);
    Error error;
    bool is_moved = is_packed
                        ? write_hole(from, hole, NULL, path.text, &error)
                        : file_rename(item->path, path.text, &error) && set_place(page, item->path, NOWHERE, &error);
    if (is_moved)
        custom_hole_seen(&page->game->progress, path.text, item->fingerprint);
    if (conclude(page, is_moved && set_place(page, path.text, AT_THE_END, &error), &error) && from == &page->contents)
        ui_toast(page->game->ui, ICON_CHECK, is_packed ? tr("%s has been copied.") : tr("%s has been moved."),
                 item->name);
}

void page_copy_code(Page *page, int hole) {
    Level level;
    Error error;
    if (!course_load_hole(&page->contents.course, hole, &level, &error)) {
        game_report(page->game, tr("A file could not be read"), &error);
        return;
    }
    copy_hole_code(page->game, NULL, &level, NULL);
    level_free(&level);
}

Path page_bin(const Page *page) {
    return path_format("%s/bin", page->game->folders.player.text);
}

void page_delete(Page *page, int item) {
    const Item *chosen = &page->contents.items[item];
    Error error;
    int number = 0;
    // course.yaml may name a file that is gone.
    if (!conclude(page,
                  file_is_missing(chosen->path) ||
                      bin_put(page_bin(page).text, chosen->path, chosen->name, item, &number, &error),
                  &error))
        return;
    page->deleted = number;
    if (!chosen->is_course) {
        custom_hole_removed(&page->game->progress, chosen->path);
        conclude(page, set_place(page, chosen->path, NOWHERE, &error), &error);
    }
    if (number > 0)
        ui_toast(page->game->ui, ICON_TRASH, tr("%s is in the bin."), chosen->name);
    journal("deleted %s", path_name(chosen->path));
}

void page_restore(Page *page, int bin_number) {
    Path path;
    int place;
    Error error;
    page->deleted = 0;
    if (conclude(page,
                 bin_restore(page_bin(page).text, bin_number, &path, &place, &error) &&
                     (!path_is_level(path.text) || set_place(page, path.text, int_max(place, 0), &error)),
                 &error))
        journal("restored %s", path_name(path.text));
}

void page_keep_course(Page *page) {
    Path path;
    Error error;
    if (!conclude(page, course_copy(page->contents.course.path, page->levels.text, NULL, &path, &error), &error))
        return;
    ui_toast(page->game->ui, ICON_SAVE, "%s", tr("It is now in My levels."));
    game_pop(page->game);
    my_levels_open(page->game, path.text);
}

void page_start_packing(Page *page) {
    const Course *course = &page->contents.course;
    Path path =
        path_format("%s/%s.zip", folders_player(&page->game->folders, "packs").text, path_safe_name(course->name).text);
    packing_start(&page->packing, course, path);
    page_open_dialog(page, DIALOG_PACKING, 0);
}

void page_show_folder(Page *page, const char *folder) {
    Error error;
    if (!folder_show(folder, &error))
        game_report(page->game, tr("Open the folder"), &error);
}
