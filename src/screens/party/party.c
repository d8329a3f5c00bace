#include "screens/party/party.h"

#include <assert.h>
#include <string.h>

static void forget_turns(Party *party) {
    for (PartyTurn *turn = party->turns; turn < party->turns + MAX_PARTY_PLAYERS; turn++)
        while (turn->roll_count > 0)
            moves_free(&turn->rolls[--turn->roll_count]);
    party->turns_taken = 0;
}

void party_free(Party *party) {
    forget_turns(party);
    while (party->hole_count > 0)
        level_free(&party->levels[--party->hole_count]);
}

int party_player_up(const Party *party) {
    return (party->hole + party->turns_taken) % party->player_count;
}

int party_rolls_left(const Party *party) {
    return party->rolls_each - party->turns[party_player_up(party)].roll_count;
}

void party_note_roll(Party *party, const Moves *moves) {
    assert(party_rolls_left(party) > 0);
    PartyTurn *turn = &party->turns[party_player_up(party)];
    turn->rolls[turn->roll_count++] = moves_copy(moves);
}

bool party_end_turn(Party *party) {
    return ++party->turns_taken == party->player_count;
}

HoleScore *party_score(Party *party, int player) {
    return &party->scores[party->hole * party->player_count + player];
}

void party_next_hole(Party *party) {
    assert(party->hole + 1 < party->hole_count);
    forget_turns(party);
    party->hole++;
}

void party_restart(Party *party) {
    forget_turns(party);
    party->hole = 0;
    memset(party->scores, 0, sizeof party->scores);
}

static HoleScore party_total(const Party *party, int player) {
    Scorecard card = {.hole_count = party->hole_count, .player_count = party->player_count, .scores = party->scores};
    return scorecard_total(&card, player);
}

int party_place(const Party *party, int player) {
    HoleScore own = party_total(party, player);
    int place = 1;
    for (int rival = 0; rival < party->player_count; rival++) {
        HoleScore theirs = party_total(party, rival);
        if (theirs.score > own.score || (theirs.score == own.score && theirs.stars > own.stars))
            place++;
    }
    return place;
}
