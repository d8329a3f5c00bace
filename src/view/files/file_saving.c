#include "view/files/file_saving.h"

#include "game/journal.h"
#include "language/language.h"
#include "level/write.h"

Path fresh_path(const Game *game, const char *folder, const char *name, const char *ending) {
    Path stem = path_format("%s/%s", folders_player(&game->folders, folder).text, path_safe_name(name).text);
    Path path = path_format("%s%s", stem.text, ending);
    for (int n = 2; file_info(path.text).exists; n++)
        path = path_format("%s-%d%s", stem.text, n, ending);
    return path;
}

bool save_and_tell(Game *game, const char *path, const Text *content) {
    if (!game_save(game, path, content))
        return false;
    ui_toast(game->ui, ICON_SAVE, tr("Saved as %s"), path);
    audio_cue(game->audio, CUE_SAVE);
    journal("saved %s", path);
    return true;
}

void keep_blob(Game *game, const Shape *shape) {
    Text text = {0};
    shape_write(shape, &text);
    save_and_tell(game, fresh_path(game, "blobs", shape->name, ".yaml").text, &text);
    text_free(&text);
}
