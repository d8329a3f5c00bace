#include "screens/open_file.h"

#include "level/read.h"
#include "screens/editor/editor.h"
#include "screens/lab/lab.h"
#include "screens/puzzle/puzzle.h"
#include "screens/replay/viewer.h"

static bool is_blob(const char *path) {
    Value root = tree_load(path);
    bool has_balls = value_is_shape(root);
    Error left_for_the_screen;
    tree_close(root, &left_for_the_screen);
    return has_balls;
}

bool game_open_file(Game *game, const char *path) {
    if (path_has_ending(path, REPLAY_ENDING))
        return viewer_open_file(game, path);
    return is_blob(path) ? lab_open(game, path, NULL) : puzzle_open_file(game, path, (Visit){0});
}

bool game_edit_file(Game *game, const char *path) {
    return path && is_blob(path) ? lab_open(game, path, NULL) : editor_open(game, path);
}
