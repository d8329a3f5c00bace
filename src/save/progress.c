#include "save/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "level/bounds.h"
#include "level/read.h"
#include "level/write.h"

// Covers what shapes a roll, and none of the level's words.
static uint64_t fingerprint(const Level *level) {
    Level bare = *level;
    bare.comment = bare.name = bare.author = bare.text = bare.lesson = "";
    bare.world = WORLD_MEADOW;
    bare.has_par = bare.has_solution = false;
    Text text = {0};
    level_write(&bare, &text);
    uint64_t hash = hash_bytes(HASH_START, text.bytes, text.length);
    text_free(&text);
    return hash;
}

// Where the record is, or would be.
static int place_of(const Progress *progress, const char *id) {
    int low = 0, high = progress->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(progress->records[middle].id, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Record *progress_find(const Progress *progress, const char *id) {
    int place = place_of(progress, id);
    return place < progress->count && strcmp(progress->records[place].id, id) == 0 ? &progress->records[place] : NULL;
}

static Record *record_for(Progress *progress, const char *id) {
    int place = place_of(progress, id);
    if (!progress_find(progress, id)) {
        progress->records = memory_resize(progress->records, ++progress->count, sizeof(Record));
        memmove(progress->records + place + 1, progress->records + place,
                (progress->count - place - 1) * sizeof(Record));
        progress->records[place] = (Record){.id = string_copy(id)};
    }
    return &progress->records[place];
}

static void read_edit(Value map, SavedEdit *edit) {
    value_keys(map, "level moves");
    moves_free(&edit->moves);
    edit->level = value_hex(value_at(map, "level"), 0);
    edit->moves = value_moves(value_at(map, "moves"));
}

bool progress_load(const char *path, Progress *progress, Error *error) {
    Value root = tree_load(path);
    value_need(root, "format", "1");
    value_format(root, PROGRESS_FORMAT);
    value_keys(root, "format holes");
    *progress = (Progress){0};
    Value holes = value_at(root, "holes");
    for (int i = 0; i < value_count(holes, MAX_ENTRIES); i++) {
        Value map = value_entry(holes, i);
        value_keys(map, "id stars score spent last best");
        Record *record = record_for(progress, value_text(value_need(map, "id", "meadow/dogleg"), ""));
        record->stars = (int)value_int(value_at(map, "stars"), 0, 3, 0);
        record->score = (int)value_int(value_at(map, "score"), 0, INT32_MAX, 0);
        record->spent = value_real(value_at(map, "spent"), 0, 2 * MAX_BUDGET, 0);
        read_edit(value_at(map, "last"), &record->last);
        read_edit(value_at(map, "best"), &record->best);
    }
    if (tree_close(root, error))
        return true;
    progress_free(progress);
    return false;
}

static void write_edit(Text *out, const char *key, const SavedEdit *edit) {
    if (!edit->level)
        return;
    text_print(out, "    %s:\n      level: \"%016" PRIx64 "\"\n", key, edit->level);
    write_moves(out, 6, "moves", &edit->moves);
}

void progress_write(const Progress *progress, Text *out) {
    text_print(out, "format: %d\nholes:\n", PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        text_print(out, "  - id: ");
        write_text(out, record->id);
        text_print(out, "\n    stars: %d\n    score: %d\n    spent: ", record->stars, record->score);
        write_number(out, record->spent);
        text_print(out, "\n");
        write_edit(out, "last", &record->last);
        write_edit(out, "best", &record->best);
    }
}

void progress_free(Progress *progress) {
    for (int i = 0; i < progress->count; i++) {
        free(progress->records[i].id);
        moves_free(&progress->records[i].last.moves);
        moves_free(&progress->records[i].best.moves);
    }
    free(progress->records);
    *progress = (Progress){0};
}

static void keep_edit(SavedEdit *edit, const Level *level, const int32_t *offsets) {
    moves_free(&edit->moves);
    *edit = (SavedEdit){moves_from_offsets(&level->lattice, offsets), fingerprint(level)};
}

void progress_note_edit(Progress *progress, const char *id, const Level *level, const int32_t *offsets) {
    keep_edit(&record_for(progress, id)->last, level, offsets);
    progress->unsaved = true;
}

bool progress_note_win(Progress *progress, const char *id, const Level *level, const int32_t *offsets, Result result) {
    Record *record = record_for(progress, id);
    bool is_first = record->stars == 0, is_best = is_first || result.score > record->score;
    record->spent = is_first ? result.spent : lesser(record->spent, result.spent);
    record->stars = int_max(record->stars, result.stars);
    if (is_best) {
        record->score = result.score;
        keep_edit(&record->best, level, offsets);
    }
    progress->unsaved = true;
    return is_best;
}

bool progress_is_current(const SavedEdit *edit, const Level *level) {
    return edit->moves.count == 0 || edit->level == fingerprint(level);
}
