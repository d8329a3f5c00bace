#include "save/scores.h"

#include <string.h>

static const SavedField ENTRY_FIELDS[] = {
    {SAVED(HighScore, table, TEXT)},
    {SAVED(HighScore, name, TEXT), .in_format_1 = true},
    {SAVED(HighScore, score, INT), .low = 1, .high = INT32_MAX, .is_needed = true, .in_format_1 = true},
    {SAVED(HighScore, wave, INT), .low = 1, .high = INT32_MAX, .in_format_1 = true},
    {SAVED(HighScore, game, HEX), .in_format_1 = true},
};

// By table, and the best first.
static int compare_entries(const void *first, const void *second) {
    const HighScore *a = first;
    const HighScore *b = second;
    if (strcmp(a->table, b->table) != 0)
        return strcmp(a->table, b->table);
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->game != b->game)
        return a->game < b->game ? -1 : 1;
    return strcmp(a->name, b->name);
}

static const SavedLayout ENTRY = {sizeof(HighScore), ENTRY_FIELDS, COUNT_OF(ENTRY_FIELDS), .compare = compare_entries,
                                  .is_one_line = true};

static const SavedField FIELDS[] = {
    {SAVED(Scores, last_name, TEXT), KEEP_LATEST, .in_format_1 = true},
    {SAVED(Scores, normal, LIST), KEEP_BOTH, .entry = &ENTRY, .in_format_1 = true},
    {SAVED(Scores, slow, LIST), KEEP_BOTH, .entry = &ENTRY, .in_format_1 = true},
    {SAVED(Scores, others, LIST), KEEP_BOTH, .entry = &ENTRY},
};

static const SavedLayout LAYOUT = {sizeof(Scores), FIELDS, .field_count = COUNT_OF(FIELDS)};

static void trim_list(SavedList *list) {
    const HighScore *entries = list->items;
    for (int i = list->count - 1; i >= TABLE_SIZE; i--)
        if (strcmp(entries[i].table, entries[i - TABLE_SIZE].table) == 0)
            saved_list_remove(list, &ENTRY, i);
}

static void trim(void *data) {
    Scores *scores = data;
    trim_list(&scores->normal);
    trim_list(&scores->slow);
    trim_list(&scores->others);
}

const FileKind SCORES_FILE = {"scores.yaml", &LAYOUT, .after_merge = trim};

void scores_free(Scores *scores) {
    saved_clear(&LAYOUT, scores);
}

TableName scores_arcade_table(int rules_version, bool slow) {
    TableName name;
    if (rules_version == 1)
        snprintf(name.text, sizeof name.text, "%s", slow ? "slow" : "normal");
    else
        snprintf(name.text, sizeof name.text, "arcade-%d%s", rules_version, slow ? "-slow" : "");
    return name;
}

static const SavedList *list_of(const Scores *scores, const char *table) {
    if (strcmp(table, "normal") == 0)
        return &scores->normal;
    return strcmp(table, "slow") == 0 ? &scores->slow : &scores->others;
}

ScoreTable scores_table(const Scores *scores, const char *table) {
    const SavedList *list = list_of(scores, table);
    const HighScore *entries = list->items;
    ScoreTable found = {0};
    for (int i = 0; i < list->count && found.count < TABLE_SIZE; i++)
        if (list != &scores->others || strcmp(entries[i].table, table) == 0)
            found.entries[found.count++] = entries[i];
    return found;
}

int scores_rank(const Scores *scores, const char *table, int score) {
    ScoreTable found = scores_table(scores, table);
    int rank = 0;
    while (rank < TABLE_SIZE && found.entries[rank].score >= score)
        rank++;
    return rank;
}

void scores_add(Scores *scores, const char *table, HighScore entry) {
    if (scores_rank(scores, table, entry.score) == TABLE_SIZE)
        return;
    SavedList *list = (SavedList *)list_of(scores, table);
    utf8_copy(entry.table, sizeof entry.table, list == &scores->others ? table : "");
    utf8_copy(entry.name, sizeof entry.name, entry.name);
    utf8_copy(scores->last_name, sizeof scores->last_name, entry.name);
    if (!saved_list_find(list, &ENTRY, &entry))
        saved_list_add(list, &ENTRY, &entry);
    trim_list(list);
    scores->unsaved = true;
}
