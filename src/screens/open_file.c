// Picks the screen for a file from the command line, or one dropped on the window.
#include "screens/routes.h"

#include "campaign/progress_export.h"
#include "game/journal.h"
#include "level/read.h"
#include "replay/replay.h"
#include "share/code.h"
#include "share/file_names.h"

static bool is_blob(const char *path) {
    Value root = tree_load(path);
    bool has_balls = value_is_shape(root);
    Error left_for_the_screen;
    tree_close(root, &left_for_the_screen);
    return has_balls;
}

static bool import_progress(Game *game, const char *path) {
    Error error;
    if (!progress_import(&game->profile, path, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    ui_toast(game->ui, ICON_CHECK, "%s", tr("That progress has been added to yours."));
    journal("imported progress, now %d holes", game->progress.holes.count);
    return true;
}

bool any_file_open(Game *game, const char *path) {
    if (path_has_ending(path, PROGRESS_ENDING))
        return import_progress(game, path);
    if (path_has_ending(path, REPLAY_ENDING))
        return game->routes->replay_file(game, path);
    if (code_is_in(path) && !file_info(path).exists)
        return game->routes->code(game, path);
    if (path_is_course(path) || path_is_in_pack(path))
        return game->routes->my_levels(game, path);
    if (path_is_course_file(path))
        return game->routes->my_levels(game, path_folder(path).text);
    return is_blob(path) ? game->routes->lab(game, path, NULL)
                         : game->routes->puzzle_file(game, path, (PuzzleOptions){0});
}

bool edit_file_open(Game *game, const char *path) {
    return path && is_blob(path) ? game->routes->lab(game, path, NULL) : game->routes->editor(game, path);
}
