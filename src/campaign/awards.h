// What a win earns besides stars: a tier for beating par, and medals. Medals unlock balls and trails.
#pragma once

#include "campaign/campaign.h"

// Records store these numbers, and a higher one is better.
typedef enum Tier { TIER_NONE = 0, TIER_BIRDIE = 1, TIER_EAGLE = 2, TIER_ALBATROSS = 3, TIER_COUNT } Tier;

// The most that may be spent for a tier other than TIER_NONE. On a very cheap hole it is 0 or less.
double tier_limit(Tier tier, double par);
Tier tier_for(double spent, double par);

// Sets of medals have the bit 1 << medal for each.
static inline bool medals_include(unsigned medals, Medal medal) {
    return (medals & 1U << medal) != 0;
}

// Those that can be earned on it: a level with no coins has no medal for them.
unsigned medals_on_offer(const Level *level);
// Of the shipped holes.
int campaign_medals(const Campaign *campaign, const Progress *progress);

typedef struct Awards {
    Tier tier;
    bool is_best_tier; // it beats the record's
    unsigned offered;
    unsigned earned; // by this win
    unsigned held;   // by this win or an earlier one
    unsigned fresh;  // for the first time
} Awards;

// A hint withholds its medal until the ground is reset, even if the player leaves and comes back.
void awards_note_hint(Progress *progress, const char *id);
void awards_note_reset(Progress *progress, const char *id);
// Judges an attempt that was won, and keeps what it earned.
Awards awards_note_win(Progress *progress, const char *id, const Attempt *attempt);

// The medals that unlock the ball or the trail at that place in its table. The first of each needs none.
int medals_for_ball(int index);
int medals_for_trail(int index);
