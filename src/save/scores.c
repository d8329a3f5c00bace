#include "save/scores.h"

#include <inttypes.h>
#include <string.h>

#include <SDL.h>

#include "level/write.h"
#include "yaml/tree.h"

static const char *const TABLE_NAMES[] = {"normal", "slow"};

int scores_rank(const Scores *scores, bool slow, int score) {
    int rank = 0;
    while (rank < TABLE_SIZE && scores->tables[slow][rank].score >= score)
        rank++;
    return rank;
}

void scores_add(Scores *scores, bool slow, HighScore entry) {
    int rank = scores_rank(scores, slow, entry.score);
    memmove(&scores->tables[slow][rank + 1], &scores->tables[slow][rank], (TABLE_SIZE - rank - 1) * sizeof entry);
    scores->tables[slow][rank] = entry;
}

bool scores_load(const char *path, Scores *scores, Error *error) {
    *scores = (Scores){0};
    Value root = tree_load(path);
    value_need(root, "format", "1");
    value_format(root, SCORES_FORMAT);
    value_keys(root, "format last_name normal slow");
    SDL_utf8strlcpy(scores->last_name, value_text(value_at(root, "last_name"), ""), SCORE_NAME_SIZE);
    for (int slow = 0; slow < 2; slow++) {
        Value list = value_at(root, TABLE_NAMES[slow]);
        for (int i = 0; i < value_count(list, TABLE_SIZE); i++) {
            Value map = value_entry(list, i);
            value_keys(map, "name score wave game");
            HighScore entry = {.score = (int)value_int(value_need(map, "score", "1200"), 1, INT32_MAX, 1),
                               .wave = (int)value_int(value_at(map, "wave"), 1, INT32_MAX, 1),
                               .game = value_hex(value_at(map, "game"), 0)};
            SDL_utf8strlcpy(entry.name, value_text(value_at(map, "name"), ""), SCORE_NAME_SIZE);
            scores_add(scores, slow, entry);
        }
    }
    if (tree_close(root, error))
        return true;
    *scores = (Scores){0};
    return false;
}

void scores_write(const Scores *scores, Text *out) {
    text_print(out, "format: %d\nlast_name: ", SCORES_FORMAT);
    write_text(out, scores->last_name);
    for (int slow = 0; slow < 2; slow++) {
        text_print(out, "\n%s:", TABLE_NAMES[slow]);
        for (const HighScore *entry = scores->tables[slow];
             entry < scores->tables[slow] + TABLE_SIZE && entry->score > 0; entry++) {
            text_print(out, "\n  - {name: ");
            write_text(out, entry->name);
            text_print(out, ", score: %d, wave: %d, game: \"%016" PRIx64 "\"}", entry->score, entry->wave, entry->game);
        }
    }
    text_print(out, "\n");
}
