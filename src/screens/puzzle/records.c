#include "screens/puzzle/records.h"

#include <string.h>

#include "base/hash.h"
#include "replay/store.h"

const Record *records_find(const Game *game, const PuzzleOptions *options) {
    return options->id ? progress_find(&game->progress, options->id) : NULL;
}

void records_keep_edit(Game *game, const PuzzleOptions *options, const Ground *edit) {
    if (options->id && (edit->bent > 0 || records_find(game, options)))
        progress_note_edit(&game->progress, options->id, &options->level, edit->offsets);
}

void records_keep_try(Game *game, const PuzzleOptions *options, const Ground *edit) {
    if (options->id)
        progress_note_try(&game->progress, options->id);
    records_keep_edit(game, options, edit);
}

Path records_best_replay(const Game *game, const char *id) {
    return path_format("%s/%s-%08x" REPLAY_ENDING, folders_player(&game->folders, "replays").text,
                       path_safe_name(path_name(id)).text,
                       (unsigned)(hash_bytes(HASH_START, id, strlen(id)) & UINT32_MAX));
}

bool records_keep_win(Game *game, const PuzzleOptions *options, const Attempt *attempt) {
    const Level *level = &options->level;
    if (!options->id ||
        !progress_note_win(&game->progress, options->id, level, attempt->ground.offsets, attempt_result(attempt)))
        return false;
    Moves moves = moves_from_offsets(&level->lattice, attempt->ground.offsets);
    Replay replay = replay_of_puzzle(level, &moves);
    Text text = {0};
    replay_write(&replay, &text);
    profile_write(&game->profile, records_best_replay(game, options->id).text, &text);
    text_free(&text);
    replay_free(&replay);
    moves_free(&moves);
    return true;
}
