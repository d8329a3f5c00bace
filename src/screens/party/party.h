// The rules of a Party: whose turn it is, which of their rolls counts, and who is ahead. It draws nothing.
#pragma once

#include "level/level.h"
#include "view/menus/scorecard.h"

enum { MIN_PARTY_PLAYERS = 2, MAX_PARTY_PLAYERS = 4, MAX_PARTY_ROLLS = 5, MAX_PARTY_HOLES = 18 };
enum { PARTY_NAME_SIZE = 32 };

// What a player did on the present hole.
typedef struct PartyTurn {
    Moves rolls[MAX_PARTY_ROLLS]; // the edit of each
    int roll_count;
} PartyTurn;

// Start from {0}, and fill in what comes before `hole`.
typedef struct Party {
    char names[MAX_PARTY_PLAYERS][PARTY_NAME_SIZE];
    int player_count;
    int rolls_each; // on a hole
    Level levels[MAX_PARTY_HOLES];
    int hole_count;

    int hole;
    int turns_taken;                                       // on that hole
    PartyTurn turns[MAX_PARTY_PLAYERS];                    // by player
    HoleScore scores[MAX_PARTY_HOLES * MAX_PARTY_PLAYERS]; // as a Scorecard has them
} Party;

void party_free(Party *party);

// Each hole is opened by the next player along.
int party_player_up(const Party *party);
int party_rolls_left(const Party *party);
void party_note_roll(Party *party, const Moves *moves);
// True if that was the hole's last turn.
bool party_end_turn(Party *party);
HoleScore *party_score(Party *party, int player);
void party_next_hole(Party *party);
// The same players and holes, from the start.
void party_restart(Party *party);

// From 1: by score, then by stars. Players who are level share a place.
int party_place(const Party *party, int player);
