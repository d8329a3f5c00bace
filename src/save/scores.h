// Tables of high scores. A table is any name, such as "endless", and holds its ten best entries.
#pragma once

#include "save/store.h"

enum { TABLE_SIZE = 10, SCORE_NAME_SIZE = 48, TABLE_NAME_SIZE = 32 };

typedef struct HighScore {
    char name[SCORE_NAME_SIZE];
    int score;
    int wave;                    // how far it got, from 1
    uint64_t game;               // tells games apart; in Arcade, the checksum of its replay, which names that file
    char table[TABLE_NAME_SIZE]; // scores_add fills it in
} HighScore;

typedef struct Scores {
    char last_name[SCORE_NAME_SIZE];
    SavedList normal; // Arcade's under the first rules, at full speed
    SavedList slow;
    SavedList others; // those of all other tables
    bool unsaved;     // set by every change; the loop then saves it
} Scores;

typedef struct ScoreTable {
    HighScore entries[TABLE_SIZE]; // the best first; those past `count` are zero
    int count;
} ScoreTable;

typedef struct TableName {
    char text[TABLE_NAME_SIZE];
} TableName;

extern const FileKind SCORES_FILE;

void scores_free(Scores *scores);

TableName scores_arcade_table(int rules_version, bool slow);
ScoreTable scores_table(const Scores *scores, const char *table);
// From 0; TABLE_SIZE if it earns no place.
int scores_rank(const Scores *scores, const char *table, int score);
// Enters it if it earns a place, and remembers the name.
void scores_add(Scores *scores, const char *table, HighScore entry);
