// Arcade's tables of high scores, and their file.
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { SCORES_FORMAT = 1, TABLE_SIZE = 10, SCORE_NAME_SIZE = 48 };

typedef struct HighScore {
    char name[SCORE_NAME_SIZE];
    int score, wave;
    uint64_t game; // the checksum of its replay, which names that file
} HighScore;

typedef struct Scores {
    HighScore tables[2][TABLE_SIZE]; // at full speed, then slow; the best first, and a score of 0 is no entry
    char last_name[SCORE_NAME_SIZE];
} Scores;

// On failure it is left empty.
bool scores_load(const char *path, Scores *scores, Error *error);
void scores_write(const Scores *scores, Text *out);
// From 0; TABLE_SIZE if it earns no place.
int scores_rank(const Scores *scores, bool slow, int score);
// It must earn a place.
void scores_add(Scores *scores, bool slow, HighScore entry);
