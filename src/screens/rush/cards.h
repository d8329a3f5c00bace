// The cards before and after a run of Rush.
#pragma once

#include "game/game.h"
#include "rush/rush.h"

typedef struct RunCard {
    const Rush *rush;
    const char *name, *text; // of the course, translated
    const char *caption;     // over the name, or ""
    double best;             // the record before this run, in seconds; 0 for none
    bool has_next;
} RunCard;

typedef enum RunChoice { RUN_UNDECIDED, RUN_RETRY, RUN_NEXT, RUN_REPLAY, RUN_LEAVE } RunChoice;

void run_intro_draw(Game *game, const RunCard *card);
// `age` is in seconds.
RunChoice run_result_draw(Game *game, const RunCard *card, double age);
