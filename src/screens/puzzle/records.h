// What the player's progress keeps of a hole. With no `id` in the options, nothing is kept.
#pragma once

#include "game/routes/puzzle.h"

// NULL if there is none.
const Record *records_find(const Game *game, const PuzzleOptions *options);
void records_keep_edit(Game *game, const PuzzleOptions *options, const Ground *edit);
void records_keep_try(Game *game, const PuzzleOptions *options, const Ground *edit);
// For an attempt that is won. Returns whether its score is the best so far; its replay is then kept too.
bool records_keep_win(Game *game, const PuzzleOptions *options, const Attempt *attempt);
// Where that replay is.
Path records_best_replay(const Game *game, const char *id);
