// Leaning and heaving on any lattice, the rules of Rush and Brawl, and seeking in their replays.
#include "base/turn.h"
#include "brawl/bot.h"
#include "replay/bot_games.h"
#include "replay/seek_index.h"
#include "replay/store.h"
#include "rush/bot.h"
#include "support/check.h"
#include "support/scene.h"

static const char LANE[] = "degree: 3\ntile_size: 3\ntiles: [12, 2]\ntee: {at: [2, 3]}\ncup: {at: [32, 3]}\n"
                           "beacons: [{at: [10, 3], radius: 2}]\nrush: {gold: 8, route: [[10, 3], [20, 3]]}";

static Rush *rush_of(const char *text) {
    Level level = level_of(text);
    Rush *rush = rush_create(&level, RULES_VERSION);
    level_free(&level);
    return rush;
}

TEST(a_lean_feels_alike_on_any_lattice_and_the_ground_comes_back_to_rest) {
    static const char *const GROUNDS[] = {
        "degree: 3\ntile_size: 2\ntiles: [32, 32]", "degree: 4\ntile_size: 4\ntiles: [6, 6]",
        "degree: 8\ntile_size: 2\ntiles: [16, 16]", "degree: 5\ntile_size: 5\ntiles: [9, 3]"};
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s\ntee: {at: [6, 7]}\ncup: {at: [1, 1]}\nrush: {gold: 9}", GROUNDS[i]);
        Rush *rush = rush_of(text);
        const Ground *ground = &rush->live.attempt->ground;
        while (rush->tick < TICKS_PER_SECOND) {
            rush_tick(rush, steer_make((Vec2){1, 0}, NULL));
            assert_between(ground_spent(ground), 0, rush->live.bending.budget);
        }
        assert_between(rush_ball(rush)->velocity.x, 3, 7);
        while (rush->tick < 3 * TICKS_PER_SECOND)
            rush_tick(rush, (Steer){0});
        assert_int_equal(ground->bent, 0);
        assert_int_equal(rush->live.bending.moving_count, 0);
        rush_destroy(rush);
    }
}

TEST(a_hill_stays_where_it_was_raised) {
    Rush *rush = rush_of(LANE);
    while (rush->tick < 3 * TICKS_PER_SECOND)
        rush_tick(rush, steer_make((Vec2){1, 0}, &(Vec2){-1, 0}));
    assert_near(rush->live.bending.players[0].hill.x, 1, 0.01);
    assert_between(vec3_length(rush_ball(rush)->velocity), 0, 10);
    rush_destroy(rush);
}

TEST(a_lost_ball_returns_to_the_last_beacon_and_the_clock_runs_on) {
    Rush *rush = rush_of(LANE);
    while (rush->phase == RUSH_ROLLING)
        rush_tick(rush, steer_make(rush_ball(rush)->at.x < 12 ? (Vec2){1, 0} : (Vec2){0, 1}, NULL));
    int lost_at = rush->tick;
    assert_int_equal(rush->phase, RUSH_LOST);
    while (rush->phase == RUSH_LOST)
        rush_tick(rush, (Steer){0});
    assert_int_equal(rush->losses, 1);
    assert_int_equal(rush->tick, lost_at + ticks_in(rush->rules->return_time));
    assert_near(rush_ball(rush)->at.x, 10, 0.01);
    assert_true(attempt_has_lit(rush->live.attempt, 0));
    rush_destroy(rush);
}

TEST(medals_go_by_the_times_on_show) {
    assert_int_equal(rush_medal_for(20, 20.004), RUSH_GOLD);
    assert_int_equal(rush_medal_for(20, 20.01), RUSH_SILVER);
    assert_int_equal(rush_medal_for(20, 36), RUSH_BRONZE);
    assert_int_equal(rush_medal_for(20, 36.01), RUSH_NO_MEDAL);
    assert_int_equal(rush_medal_for(20, 0), RUSH_NO_MEDAL);
}

static Brawl *brawl_without_grazers(int players) {
    return brawl_create((BrawlSetup){.seed = 1, .players = players}, RULES_VERSION);
}

static void run_brawl(Brawl *brawl, const Steer *steers, double seconds) {
    for (int tick = ticks_in(seconds); tick > 0; tick--)
        brawl_tick(brawl, steers);
}

TEST(four_players_lean_as_well_as_one_and_leave_a_far_ball_alone) {
    double speeds[2];
    for (int together = 0; together < 2; together++) {
        Brawl *brawl = brawl_without_grazers(MAX_PLAYERS);
        const Ball *balls = brawl->live.attempt->state.balls;
        Steer steers[MAX_PLAYERS] = {0};
        for (int i = 0; i < (together ? MAX_PLAYERS : 1); i++)
            steers[i] = steer_make(vec2_sub(brawl->middle, vec3_on_map(balls[i].at)), NULL);
        run_brawl(brawl, steers, 0.6);
        speeds[together] = vec3_length(balls[0].velocity);
        assert_int_equal(vec3_length(balls[2].velocity) > 0.1, together);
        brawl_destroy(brawl);
    }
    assert_true(speeds[0] > 2);
    assert_near(speeds[1], speeds[0], 0.1);
}

TEST(the_cup_scores_and_moves_and_the_ball_comes_back) {
    Brawl *brawl = brawl_without_grazers(2);
    const AttemptState *state = &brawl->live.attempt->state;
    attempt_place_ball(brawl->live.attempt, 1, brawl->middle, (Vec2){0, 0});
    run_brawl(brawl, (Steer[2]){0}, 1.1);
    assert_int_equal(brawl->players[1].score, 5);
    assert_int_equal(brawl_place_of(brawl, 0), 2);
    assert_true(vec2_distance(state->cups[0], brawl->middle) >= 6);
    assert_int_equal(state->balls[1].phase, BALL_ROLLING);
    brawl_destroy(brawl);
}

TEST(the_cup_never_moves_beside_a_pad) {
    int pads_seen = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Brawl *brawl = brawl_create((BrawlSetup){.seed = seed, .players = 2 + (int)seed % 3}, RULES_VERSION);
        const Level *level = &brawl->live.level;
        const Vec2 *cup = brawl->live.attempt->state.cups;
        for (int cups = 1; cups <= 20 && level->pad_count > 0; cups++) {
            attempt_place_ball(brawl->live.attempt, 0, *cup, (Vec2){0, 0});
            run_brawl(brawl, (Steer[MAX_PLAYERS]){0}, 1.1);
            assert_int_equal(brawl->players[0].feats[FEAT_CUP], cups);
            for (int i = 0; i < level->pad_count; i++)
                assert_true(vec2_distance(level->pads[i].at, *cup) >= 2);
        }
        pads_seen += level->pad_count;
        brawl_destroy(brawl);
    }
    assert_true(pads_seen > 0);
}

TEST(knocking_a_rival_off_scores_and_falling_off_alone_does_not) {
    int knocks = 0;
    for (int i = 0; i < 12; i++) {
        bool is_pushed = i % 2 == 0;
        Brawl *brawl = brawl_without_grazers(2);
        Vec2 out = turn_direction(floor(i / 2.0) / 24);
        attempt_place_ball(brawl->live.attempt, 1, vec2_add_scaled(brawl->middle, out, 9),
                           vec2_scale(out, is_pushed ? 0 : 3));
        if (is_pushed)
            attempt_place_ball(brawl->live.attempt, 0, vec2_add_scaled(brawl->middle, out, 8), vec2_scale(out, 4));
        run_brawl(brawl, (Steer[2]){0}, 2);
        assert_int_equal(brawl->players[0].score, is_pushed ? 3 * brawl->players[1].losses : 0);
        knocks += brawl->players[0].feats[FEAT_KNOCK];
        brawl_destroy(brawl);
    }
    assert_true(knocks > 0);
}

TEST(a_hill_in_brawl_sinks_by_itself_and_must_rest) {
    Brawl *brawl = brawl_without_grazers(2);
    const Bender *player = &brawl->live.bending.players[0];
    Steer steers[2] = {steer_make((Vec2){0, 0}, &(Vec2){20, 0})};
    run_brawl(brawl, steers, 0.6);
    assert_true(player->heave == 1);
    assert_near(vec2_distance(player->hill, brawl->live.level.tees[0].at), 3, 0.1);
    run_brawl(brawl, steers, 3);
    assert_true(player->heave == 0);
    run_brawl(brawl, steers, 0.6);
    assert_true(player->heave > 0);
    brawl_destroy(brawl);
}

// Through its file, then to ticks in any order, from each of which it must play on as recorded. Frees the replay.
static void check_seeking(Replay recorded) {
    Text file = {0};
    Replay replay;
    Error error;
    replay_write(&recorded, &file);
    assert_true(replay_parse("file", file.bytes, file.length, &replay, &error));
    SeekIndex *index = seek_index_create(&replay);
    while (!seek_index_step(index))
        continue;
    Playback playback = playback_start(&replay);
    Random random = random_stream(7, 0);
    for (int i = 0; i <= 12; i++) {
        int tick = i < 12 ? random_int(&random, 0, replay.ticks) : replay.ticks;
        seek_index_approach(index, &playback, tick);
        assert_between(tick - playback.tick, 0, index->spacing);
        while (playback.tick < tick + TICKS_PER_SECOND && playback_tick(&playback))
            assert_false(playback.drifted);
    }
    assert_true(playback_judge(&playback, "file", &error));
    playback_free(&playback);
    seek_index_destroy(index);
    replay_free(&replay);
    replay_free(&recorded);
    text_free(&file);
}

TEST(a_replay_of_any_mode_can_be_sought_anywhere) {
    Level level = level_of(LANE);
    Rush *rush = rush_create(&level, RULES_VERSION);
    check_seeking(replay_of_rush_bot(rush, &level, (Bot){.kind = BOT_SKILLED}, level.rush.route));
    assert_int_equal(rush->phase, RUSH_FINISHED);
    level.tees[0].velocity.x = 3;
    check_seeking(replay_of_puzzle(&level, &(Moves){0}));
    Brawl *brawl = brawl_create((BrawlSetup){2, 3, USUAL_GRAZERS}, RULES_VERSION);
    check_seeking(replay_of_brawl_bots(brawl, (BotKind[]){BOT_SKILLED, BOT_CLUMSY, BOT_IDLE}));
    check_seeking(replay_of_arcade_bot(2, (Bot){.kind = BOT_CLUMSY}));
    brawl_destroy(brawl);
    rush_destroy(rush);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lean_feels_alike_on_any_lattice_and_the_ground_comes_back_to_rest),
        cmocka_unit_test(a_hill_stays_where_it_was_raised),
        cmocka_unit_test(a_lost_ball_returns_to_the_last_beacon_and_the_clock_runs_on),
        cmocka_unit_test(medals_go_by_the_times_on_show),
        cmocka_unit_test(four_players_lean_as_well_as_one_and_leave_a_far_ball_alone),
        cmocka_unit_test(the_cup_scores_and_moves_and_the_ball_comes_back),
        cmocka_unit_test(the_cup_never_moves_beside_a_pad),
        cmocka_unit_test(knocking_a_rival_off_scores_and_falling_off_alone_does_not),
        cmocka_unit_test(a_hill_in_brawl_sinks_by_itself_and_must_rest),
        cmocka_unit_test(a_replay_of_any_mode_can_be_sought_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
