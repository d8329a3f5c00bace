// A game of Arcade: island after island, each an attempt whose ground the player's steering moves.
// The same seed and steering give the same bits. A tick allocates nothing.
#pragma once

#include "arcade/generation.h"
#include "arcade/island.h"
#include "live/live_attempt.h"

typedef enum ArcadePhase { ARCADE_ROLLING, ARCADE_LOST, ARCADE_HOLED, ARCADE_CLEARED, ARCADE_OVER } ArcadePhase;

typedef enum ArcadePart {
    ARCADE_PART_POPS,
    ARCADE_PART_DAZED,
    ARCADE_PART_BOSSES,
    ARCADE_PART_COINS,
    ARCADE_PART_BONUSES,
    ARCADE_PART_COUNT
} ArcadePart;

enum { MAX_ARCADE_BLOBS = 96, MAX_AWARDS = 32 };

// Points won at a place.
typedef struct Award {
    Vec3 at;
    int score, multiplier;
} Award;

typedef struct Arcade {
    LiveAttempt live; // started anew for each wave; the generation's hunters are its first blobs
    uint64_t seed;
    const ArcadeRules *rules;
    Gaps gaps;
    Generation generation;
    Random breeding;

    ArcadePhase phase;
    int tick, wave, balls, score;
    int parts[ARCADE_PART_COUNT];  // of the score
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
// Leaves a cleared island for the next, whose hunters have been bred.
void arcade_next_island(Arcade *arcade);
// Makes the island of `wave`, with the generation as it is.
void arcade_start_wave(Arcade *arcade, int wave);
// The same with new hunters, as many as that wave has.
void arcade_skip_to_wave(Arcade *arcade, int wave);
// Counts the foes, and shuts the cup while there are any.
void arcade_count_foes(Arcade *arcade);
// Keeps the ball from being eaten for a while.
void arcade_shield_ball(Arcade *arcade);

// What the next pop or coin would be multiplied by.
int arcade_multiplier(const Arcade *arcade);
uint64_t arcade_checksum(const Arcade *arcade);

static inline bool arcade_is_running(const Arcade *arcade) {
    return arcade->phase != ARCADE_CLEARED && arcade->phase != ARCADE_OVER;
}

static inline const Ball *arcade_ball(const Arcade *arcade) {
    return &arcade->live.attempt->state.balls[0];
}

// Whether the blob can eat, and so must be popped.
static inline bool blob_is_foe(const Blob *blob) {
    return blob_has_body(blob) && blob_kind(blob)->eats;
}
