// A score, and the parts that add up to it.
#pragma once

#include "arcade/arcade.h"
#include "game/game.h"
#include "language/phrase.h"
#include "rush/rush.h"

enum { MAX_SCORE_LINES = 8, SCORE_LINE_HEIGHT = 26 };

typedef struct ScoreLine {
    char label[PHRASE_SIZE];
    char value[PHRASE_SIZE];
} ScoreLine;

// The last line is the total.
typedef struct ScoreSheet {
    int count;
    ScoreLine lines[MAX_SCORE_LINES];
} ScoreSheet;

// What a win would score as things stand; after any other end, nothing.
ScoreSheet score_sheet_of_puzzle(const Attempt *attempt);
ScoreSheet score_sheet_of_arcade(const Arcade *arcade);
// The time of each stretch between beacons.
ScoreSheet score_sheet_of_rush(const Rush *rush);
// Cuts a row for each line off the top of `body`.
void score_sheet_draw(const ScoreSheet *sheet, Game *game, Rect *body);
