// A game of Arcade: island after island, each an attempt whose ground the player's steering moves.
// The same seed and steering give the same bits. A tick allocates nothing.
#pragma once

#include "arcade/steer.h"
#include "sim/attempt.h"

typedef enum ArcadePhase { ARCADE_ROLLING, ARCADE_LOST, ARCADE_HOLED, ARCADE_CLEARED, ARCADE_OVER } ArcadePhase;

typedef struct Arcade {
    uint64_t seed;
    Attempt *attempt; // replaced, with its course and level, by arcade_next_island
    ArcadePhase phase;
    int tick, wave, balls, score;
} Arcade;

Arcade *arcade_create(uint64_t seed, int version);
void arcade_destroy(Arcade *arcade);
// `steer` is heeded on every TICKS_PER_STEER-th tick. Does nothing once the phase is cleared or over.
void arcade_tick(Arcade *arcade, Steer steer);
// Leaves a cleared island for the next.
void arcade_next_island(Arcade *arcade);
uint64_t arcade_checksum(const Arcade *arcade);
