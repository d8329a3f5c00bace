// The rules of a Party, and which roll counts.
#include <stdlib.h>

#include "base/memory.h"
#include "screens/party/judge.h"
#include "support/check.h"
#include "support/scene.h"

TEST(every_player_has_one_turn_a_hole_and_each_opens_in_turn) {
    Party *party = NEW(Party, 1);
    for (int players = MIN_PARTY_PLAYERS; players <= MAX_PARTY_PLAYERS; players++) {
        *party = (Party){.player_count = players, .hole_count = 6};
        for (int hole = 0; hole < 5; hole++) {
            unsigned played = 0;
            assert_int_equal(party_player_up(party), hole % players);
            do
                played += 1U << party_player_up(party);
            while (!party_end_turn(party));
            assert_int_equal(played, (1U << players) - 1);
            party_next_hole(party);
        }
    }
    free(party);
}

TEST(stars_break_a_tie_and_players_who_are_level_share_a_place) {
    Party *party = NEW(Party, 1);
    *party =
        (Party){.player_count = 4, .hole_count = 1, .scores = {{2, 500, 0}, {3, 500, 0}, {2, 500, 0}, {3, 400, 0}}};
    const int places[] = {2, 1, 2, 4};
    for (int player = 0; player < 4; player++)
        assert_int_equal(party_place(party, player), places[player]);
    free(party);
}

static void roll_with(Party *party, Point point, double metres) {
    Moves moves = {0};
    moves_add(&moves, (Move){point, round_to_int(100 * metres)});
    party_note_roll(party, &moves);
    moves_free(&moves);
}

TEST(the_best_win_counts_wherever_it_came_and_else_the_last_roll) {
    Setup *setup = setup_of("tiles: XXX\nbudget: 8\ntee: {at: [1, 2], velocity: [3, 0]}\ncup: {at: [3, 2]}");
    const Point out_of_the_way = {9, 0}; // so a roll is lost only by overspending
    Party *party = NEW(Party, 1);
    *party = (Party){.player_count = 3, .rolls_each = 4, .levels = {level_copy(&setup->level)}, .hole_count = 1};
    roll_with(party, out_of_the_way, 0.5);
    roll_with(party, out_of_the_way, 0.1);
    roll_with(party, out_of_the_way, 0.3);
    roll_with(party, out_of_the_way, 1.5);
    party_end_turn(party);
    roll_with(party, out_of_the_way, 1.5);
    roll_with(party, out_of_the_way, 1.4);
    Judge *judge = judge_create(party);
    while (!judge_step(judge))
        continue;
    assert_true(judge->counted[0].result.won);
    assert_ptr_equal(judge->counted[0].moves, &party->turns[0].rolls[1]);
    const Track *track = &judge->counted[0].tracks[0];
    assert_near(track->points[track->count - 1].x, 3, 0.4);
    assert_false(judge->counted[1].result.won);
    assert_ptr_equal(judge->counted[1].moves, &party->turns[1].rolls[1]);
    assert_null(judge->counted[2].moves);
    judge_destroy(judge);
    party_free(party);
    free(party);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_has_one_turn_a_hole_and_each_opens_in_turn),
        cmocka_unit_test(stars_break_a_tie_and_players_who_are_level_share_a_place),
        cmocka_unit_test(the_best_win_counts_wherever_it_came_and_else_the_last_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
