// A round of Brawl: two to four balls on one island, each player bending the ground under all of them.
// The same setup and steering give the same bits. A tick allocates nothing.
#pragma once

#include "brawl/rules.h"
#include "live/live_attempt.h"
#include "live/round_island.h"

enum { MIN_PLAYERS = 2, MAX_PLAYERS = MAX_TEES, USUAL_GRAZERS = 3, MAX_GRAZERS = 20, MAX_BRAWL_AWARDS = 32 };

typedef struct BrawlSetup {
    uint64_t seed;
    int players, grazers;
} BrawlSetup;

typedef struct BrawlPlayer {
    int score;
    int feats[FEAT_COUNT];
    int losses;
    int returns_at; // a tick, while the ball is away
    int rival;      // who last touched it or heaved under it, or -1
    int rival_tick;
} BrawlPlayer;

typedef struct BrawlAward {
    int player;
    BrawlFeat feat;
    Vec3 at;
} BrawlAward;

typedef struct Brawl {
    LiveAttempt live;
    BrawlSetup setup;
    const BrawlRules *rules;
    Vec2 middle;
    Random random;
    int tick;
    BrawlPlayer players[MAX_PLAYERS]; // player i has ball i
    int cup_moves_at;                 // a tick, while a ball sinks into the cup; else 0
    Blob grazers[MAX_GRAZERS];        // as they start
    int grazer_returns_at[MAX_GRAZERS];
    BrawlAward awards[MAX_BRAWL_AWARDS]; // of the last tick alone
    int award_count;
} Brawl;

Brawl *brawl_create(BrawlSetup setup, int version);
void brawl_destroy(Brawl *brawl);
// There is a steer for each player, heeded on every TICKS_PER_STEER-th tick. Does nothing once the round is over.
void brawl_tick(Brawl *brawl, const Steer *steers);
uint64_t brawl_checksum(const Brawl *brawl);

int brawl_top_score(const Brawl *brawl);
// From 1. Players with one score share a place.
int brawl_place_of(const Brawl *brawl, int player);

static inline int brawl_ticks_left(const Brawl *brawl) {
    return ticks_in(brawl->rules->round_time) - brawl->tick;
}

static inline bool brawl_is_running(const Brawl *brawl) {
    return brawl_ticks_left(brawl) > 0;
}
