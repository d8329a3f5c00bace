// A game of Arcade: island after island, each an attempt whose ground the player's steering moves.
// The same seed and steering give the same bits. A tick allocates nothing.
#pragma once

#include "arcade/brood.h"
#include "arcade/quake.h"

typedef enum ArcadePhase { ARCADE_ROLLING, ARCADE_LOST, ARCADE_HOLED, ARCADE_CLEARED, ARCADE_OVER } ArcadePhase;

enum { MAX_ARCADE_BLOBS = 96, MAX_AWARDS = 32, MAX_BALLS = 5 };

// Points won at a place.
typedef struct Award {
    Vec3 at;
    int score, multiplier;
} Award;

typedef struct Arcade {
    uint64_t seed;
    const Tuning *tuning;
    Island island;
    Playfield *playfield;
    Attempt *attempt; // replaced, with its course and level, for each wave; the brood are its first blobs
    Quake quake;
    Brood brood;
    Random breeding;

    ArcadePhase phase;
    int tick, wave, balls, score;
    int clock, pause;              // ticks left
    int foes;                      // that must be popped before the cup opens
    int boss, boss_hits;           // its blob, or -1; the hits that it can still take
    int bonus;                     // for the last island
    int dazed[MAX_ARCADE_BLOBS];   // by blob: ticks left
    double pace[MAX_ARCADE_BLOBS]; // the speed that a dazed blob gets back
    Award awards[MAX_AWARDS];      // of the last tick alone
    int award_count;
} Arcade;

// `version` is that of the rules, and must be known.
Arcade *arcade_create(uint64_t seed, int version);
void arcade_destroy(Arcade *arcade);

// `steer` is heeded on every TICKS_PER_STEER-th tick. Does nothing once the phase is cleared or over.
void arcade_tick(Arcade *arcade, Steer steer);
// Leaves a cleared island for the next, whose brood has been bred.
void arcade_next_island(Arcade *arcade);
// Makes the island of `wave`, with the brood as it is.
void arcade_start_wave(Arcade *arcade, int wave);
void arcade_free_island(Arcade *arcade);

// What the next pop or coin would be multiplied by.
int arcade_multiplier(const Arcade *arcade);
uint64_t arcade_checksum(const Arcade *arcade);

static inline bool arcade_is_running(const Arcade *arcade) {
    return arcade->phase < ARCADE_CLEARED;
}

// Whether the blob can eat, and so must be popped.
static inline bool blob_is_foe(const Blob *blob) {
    return blob_has_body(blob) && blob->kind != BLOB_JELLY && blob->kind != BLOB_BOMBER;
}
