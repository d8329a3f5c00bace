#include <string.h>

#include "arcade/bot.h"
#include "base/turn.h"
#include "ground/surface.h"
#include "replay/bot_games.h"
#include "replay/playback.h"
#include "replay/store.h"
#include "support/check.h"
#include "support/scene.h"

TEST(sitting_still_ends_in_the_first_wave) {
    Replay replay = replay_of_arcade_bot(1, (Bot){.kind = BOT_IDLE});
    assert_int_equal(replay.waves, 1);
    replay_free(&replay);
}

// What the skilled bot scores for its pops in one crowded wave. bench/arcade.c compares whole games.
static int score_of_wave(uint64_t seed, bool no_hill) {
    Arcade *arcade = arcade_create(seed, RULES_VERSION);
    Bot bot = {.kind = BOT_SKILLED, .no_hill = no_hill};
    arcade_skip_to_wave(arcade, 4);
    while (arcade->foes > 0 && arcade_is_running(arcade))
        arcade_tick(arcade, arcade_bot_steer(&bot, arcade));
    int score = arcade->score;
    arcade_destroy(arcade);
    return score;
}

TEST(the_hill_pays) {
    int with = 0;
    int without = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        with += score_of_wave(seed, false);
        without += score_of_wave(seed, true);
    }
    assert_between((double)with / without, 1.5, INFINITY);
}

TEST(leaning_gets_a_resting_ball_going_within_a_second) {
    Arcade *arcade = arcade_create(2, RULES_VERSION);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        arcade_tick(arcade, steer_make((Vec2){0, -1}, NULL));
    assert_between(arcade->live.attempt->state.balls[0].velocity.z, -7, -3);
    arcade_destroy(arcade);
}

TEST(any_steering_keeps_to_the_budget_and_never_buries_the_ball) {
    Random random = random_stream(4, 0);
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Arcade *arcade = arcade_create(seed, RULES_VERSION);
        Steer steer = {0};
        while (arcade->tick < 3000 && arcade_is_running(arcade)) {
            const Ground *ground = &arcade->live.attempt->ground;
            const Ball *ball = &arcade->live.attempt->state.balls[0];
            Vec2 place = vec3_on_map(ball->at), lean = {random_real(&random, -1, 1), 0};
            lean.z = random_real(&random, -1, 1);
            if (arcade->tick % 80 == 0)
                steer = steer_make(lean, random_chance(&random, 0.5) ? &(Vec2){0, 0} : NULL);
            if (arcade->phase == ARCADE_ROLLING && lattice_has_room(&ground->lattice, place, 0.3) && ball->at.y > -2.6)
                assert_true(ball->at.y > surface_height(&ground->lattice, place));
            assert_between(ground_spent(ground), 0, arcade->live.bending.budget + 1);
            arcade_tick(arcade, steer);
        }
        arcade_destroy(arcade);
    }
}

TEST(the_fittest_breed_and_every_child_stands) {
    Arcade *arcade = arcade_create(3, RULES_VERSION);
    Generation *generation = &arcade->generation;
    for (int age = 0; age < 8; age++) {
        Hunter *best = &generation->hunters[age % generation->count];
        best->meals = 1;
        Shape mother = best->shape;
        generation_breed(generation, arcade->rules, 5, &arcade->breeding);
        assert_memory_equal(generation->parents[0].shape.balls, mother.balls, mother.count * sizeof(Metaball));
        for (const Hunter *child = generation->hunters; child < generation->hunters + generation->count; child++) {
            assert_int_equal(child->traits.flaw, FLAW_NONE);
            assert_near(child->traits.shares[0] + child->traits.shares[1] + child->traits.shares[2], 1, 1e-9);
        }
    }
    arcade_destroy(arcade);
}

TEST(every_fifth_wave_has_a_boss) {
    Arcade *arcade = arcade_create(4, RULES_VERSION);
    for (int wave = 1; wave <= 10; wave++) {
        arcade_start_wave(arcade, wave);
        assert_int_equal(arcade->boss >= 0, wave % 5 == 0);
    }
    arcade_destroy(arcade);
}

static Blob *boss_of(Arcade *arcade) {
    return &arcade->live.attempt->state.blobs[arcade->boss];
}

// Leaves the boss and the first hunter alone on the island.
static Arcade *boss_wave(int version) {
    Arcade *arcade = arcade_create(4, version);
    arcade_skip_to_wave(arcade, 5);
    for (int i = 1; i < arcade->boss; i++)
        arcade->live.attempt->state.blobs[i].phase = PHASE_GONE;
    return arcade;
}

TEST(a_boss_takes_three_hits_and_leaves_a_ball) {
    Arcade *arcade = boss_wave(RULES_VERSION);
    Attempt *attempt = arcade->live.attempt;
    attempt->state.blobs[0].phase = PHASE_GONE;
    for (int hits_left = 2; hits_left >= 0; hits_left--) {
        double size = boss_of(arcade)->size;
        boss_of(arcade)->phase = PHASE_WALKING;
        attempt_place_ball(attempt, 0, vec3_on_map(boss_of(arcade)->at), (Vec2){6, 0});
        arcade_tick(arcade, (Steer){0});
        assert_int_equal(arcade->boss_hits, hits_left);
        assert_int_equal(arcade->foes, hits_left > 0 ? 1 : 0);
        assert_true(hits_left == 0 || boss_of(arcade)->size < size);
    }
    assert_int_equal(arcade->balls, arcade->rules->balls + 1);
    assert_int_equal(arcade->parts[ARCADE_PART_BOSSES], (1 + 2 + 3) * arcade->rules->boss_score);
    assert_true(attempt_cups_are_open(attempt));
    arcade_destroy(arcade);
}

TEST(a_wounded_boss_merges_only_under_the_first_rules) {
    for (int version = 1; version <= RULES_VERSION; version++) {
        Arcade *arcade = boss_wave(version);
        Blob *hunter = &arcade->live.attempt->state.blobs[0];
        boss_of(arcade)->size = 1.3;
        hunter->size = 1.5;
        hunter->at = boss_of(arcade)->at;
        for (int tick = 0; tick < 12; tick++)
            arcade_tick(arcade, (Steer){0});
        assert_int_equal(blob_has_body(boss_of(arcade)), version > 1);
        arcade_destroy(arcade);
    }
}

TEST(the_first_island_is_railed_and_no_steering_loses_a_ball_in_five_seconds) {
    for (uint64_t seed = 1; seed <= 16; seed++) {
        Arcade *arcade = arcade_create(seed, RULES_VERSION);
        assert_true(arcade->live.level.rails && arcade->gaps.count == 0);
        while (arcade->tick < 5 * TICKS_PER_SECOND)
            arcade_tick(arcade, steer_make(turn_direction((double)seed / 16), NULL));
        assert_int_equal(arcade->balls, arcade->rules->balls);
        arcade_destroy(arcade);
    }
}

TEST(surfaces_machines_and_moles_arrive_wave_by_wave_and_stand_on_the_island) {
    Arcade *arcade = arcade_create(5, RULES_VERSION);
    const Level *level = &arcade->live.level;
    for (int wave = 1; wave <= 12; wave++) {
        arcade->seed++;
        arcade_start_wave(arcade, wave);
        assert_int_equal(level->surface_count > 0, wave >= 2);
        assert_int_equal(level->spinner_count > 0, wave >= 3);
        assert_int_equal(arcade->live.playfield->mole_count > 0, wave >= 7);
        assert_int_equal(arcade->live.playfield->sliders.count > 0, wave >= 8);
        assert_int_equal(level->swell_count > 0, wave >= 9);
        assert_true(lattice_has_room(&level->lattice, level->tees[0].at, 1));
        assert_true(lattice_has_room(&level->lattice, level->cups[0].at, 1));
        for (int i = 0; i < level->surface_count; i++) {
            const Area *area = &level->surfaces[i];
            assert_true(!SURFACE_KINDS[area->kind].is_water ||
                        vec2_distance(area->at, level->cups[0].at) > area->radius + 0.5);
        }
    }
    arcade_destroy(arcade);
}

TEST(every_pond_is_deep_enough_to_drown_a_blob_and_no_swell_drains_it) {
    Arcade *arcade = arcade_create(1, RULES_VERSION);
    const Level *level = &arcade->live.level;
    int ponds = 0;
    for (int wave = 6; wave < 46; wave++) {
        arcade_start_wave(arcade, wave);
        for (const Area *area = level->surfaces; area < level->surfaces + level->surface_count; area++) {
            if (!SURFACE_KINDS[area->kind].is_water)
                continue;
            assert_true(area->level - surface_height(&level->lattice, area->at) >
                        arcade->live.playfield->rules.wade_depth);
            for (int i = 0; i < level->swell_count; i++)
                assert_true(vec2_distance(area->at, lattice_place(&level->lattice, level->swells[i].point)) >= 4);
            ponds++;
        }
    }
    assert_true(ponds >= 40);
    arcade_destroy(arcade);
}

// The skilled bot, which quits in its second wave.
static Replay unfinished_game(void) {
    Arcade *arcade = arcade_create(1, RULES_VERSION);
    Replay replay = replay_begin_arcade(arcade);
    Bot bot = {.kind = BOT_SKILLED};
    while ((arcade->wave == 1 || arcade->live.attempt->state.tick < 301) && arcade->phase != ARCADE_OVER) {
        if (arcade->phase == ARCADE_CLEARED)
            arcade_next_island(arcade);
        replay_tick_arcade(&replay, arcade, arcade_bot_steer(&bot, arcade));
        replay_end_arcade(&replay, arcade);
    }
    assert_true(arcade->wave > 1);
    arcade_destroy(arcade);
    return replay;
}

TEST(a_replay_verifies_each_time_and_a_drift_names_its_tick) {
    Replay replay = unfinished_game();
    Error error;
    assert_true(replay_verify(&replay, "game", &error));
    assert_true(replay_verify(&replay, "game", &error));
    replay.pulses.bytes[100] ^= 1;
    assert_false(replay_verify(&replay, "game", &error));
    assert_non_null(strstr(error.text, "tick 40"));
    replay_free(&replay);
}

TEST(a_replay_that_is_cut_or_altered_anywhere_is_refused) {
    Level level = level_of("tiles: X\ntee: {at: [1, 2], velocity: [3, 0]}\ncup: {at: [3, 2]}");
    Replay replay = replay_of_puzzle(&level, &(Moves){0}), read;
    Text file = {0};
    Error error;
    replay_write(&replay, &file);
    level_free(&level);
    for (size_t at = 0; at < file.length; at++) {
        assert_false(replay_parse("cut", file.bytes, at, &read, &error));
        file.bytes[at] ^= 4;
        assert_false(replay_parse("altered", file.bytes, file.length, &read, &error));
        file.bytes[at] ^= 4;
    }
    assert_true(replay_parse("whole", file.bytes, file.length, &read, &error));
    assert_true(replay_verify(&read, "whole", &error));
    replay_free(&read);

    replay.rules = RULES_VERSION + 1;
    text_clear(&file);
    replay_write(&replay, &file);
    assert_false(replay_parse("later", file.bytes, file.length, &read, &error));
    assert_non_null(strstr(error.text, "newer"));
    text_free(&file);
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sitting_still_ends_in_the_first_wave),
        cmocka_unit_test(the_hill_pays),
        cmocka_unit_test(leaning_gets_a_resting_ball_going_within_a_second),
        cmocka_unit_test(any_steering_keeps_to_the_budget_and_never_buries_the_ball),
        cmocka_unit_test(the_fittest_breed_and_every_child_stands),
        cmocka_unit_test(every_fifth_wave_has_a_boss),
        cmocka_unit_test(a_boss_takes_three_hits_and_leaves_a_ball),
        cmocka_unit_test(a_wounded_boss_merges_only_under_the_first_rules),
        cmocka_unit_test(the_first_island_is_railed_and_no_steering_loses_a_ball_in_five_seconds),
        cmocka_unit_test(surfaces_machines_and_moles_arrive_wave_by_wave_and_stand_on_the_island),
        cmocka_unit_test(every_pond_is_deep_enough_to_drown_a_blob_and_no_swell_drains_it),
        cmocka_unit_test(a_replay_verifies_each_time_and_a_drift_names_its_tick),
        cmocka_unit_test(a_replay_that_is_cut_or_altered_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
