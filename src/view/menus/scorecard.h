// The table of a round: a line for each hole, and the totals. It serves one player or several.
#pragma once

#include "game/game.h"

typedef struct HoleScore {
    int stars; // 0 until the hole is won
    int score;
    double spent;
} HoleScore;

typedef struct ScorecardHole {
    const char *name;
    double par;
} ScorecardHole;

typedef struct Scorecard {
    const ScorecardHole *holes;
    int hole_count;
    const char *const *players; // their names; NULL for one player alone, who is also shown what was spent
    int player_count;
    const HoleScore *scores; // by hole, and within that by player
    int marked_hole;         // the one in play, or -1
} Scorecard;

// The sum of a player's scores, stars and spending.
HoleScore scorecard_total(const Scorecard *card, int player);
// The height of a panel that shows it all.
double scorecard_height(const Ui *ui, const Scorecard *card);
// In a panel of its own, whose lines scroll if they must. If `can_choose`, they can be pressed: it returns the hole
// that was, or -1.
int scorecard_draw(Game *game, Rect panel, const Scorecard *card, Scroll *scroll, bool can_choose);
