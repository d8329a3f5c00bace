// Plays a hole's rolls again, a step at a time, and keeps each player's best win, or else their last roll.
#pragma once

#include "screens/party/party.h"
#include "sim/attempt.h"

enum { TICKS_PER_TRACK_POINT = 8 };

// A ball's way. Each point's `y` is its height over the ground, so that the way can be laid on another player's.
typedef struct Track {
    Vec3 *points;
    int count;
    int capacity;
} Track;

typedef struct JudgedRoll {
    const Moves *moves; // the party's; NULL if the player passed
    Result result;
    int ticks;
    Track tracks[MAX_TEES];
} JudgedRoll;

typedef struct Judge {
    const Party *party; // it must not change while the judge lives
    Playfield *playfield;
    Attempt *attempt;
    JudgedRoll counted[MAX_PARTY_PLAYERS];

    int player;
    int roll;
    JudgedRoll rolling; // that roll, so far
} Judge;

Judge *judge_create(const Party *party);
// Safe on NULL.
void judge_destroy(Judge *judge);
// A JobStep.
bool judge_step(void *judge);
// Puts the judge's attempt at the start of a roll with that edit, or with none for NULL.
void judge_tee_up(Judge *judge, const Moves *moves);
