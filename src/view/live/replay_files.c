#include "view/live/replay_files.h"

#include "replay/store.h"

Path kept_replay_path(const Game *game, const char *name) {
    return path_format("%s/replays/%s" REPLAY_ENDING, game->folders.player.text, name);
}

void keep_replay(Game *game, const char *name, const Replay *replay) {
    if (game->options.mode != GAME_PLAYED)
        return;
    Text text = {0};
    replay_write(replay, &text);
    profile_write(&game->profile, kept_replay_path(game, name).text, &text);
    text_free(&text);
}
