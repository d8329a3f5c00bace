// The card that follows a win: the stars, the score as a sum, and the ways on.
#pragma once

#include "game/routes/puzzle.h"
#include "screens/puzzle/command.h"
#include "view/menus/awards_view.h"

enum { RESULT_CARD_WIDTH = 400 };

typedef struct ResultCard {
    const Attempt *attempt; // that was won
    bool is_best;
    int best_score; // -1 if no record is kept
    bool has_next;  // something follows this hole
    bool may_retry;
    Awards awards; // none are offered if no record is kept

    double age; // seconds on show
    int stars_heard;
} ResultCard;

// Counts the score up, with its sounds.
void result_card_update(ResultCard *card, Audio *audio, double seconds);
PuzzleCommand result_card_draw(const ResultCard *card, Game *game, const PuzzleOptions *options);
