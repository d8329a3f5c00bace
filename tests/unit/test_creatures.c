#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"
#include "support/check.h"
#include "support/scene.h"

#define FIELD "tiles: [5, 3]\ncup: {at: [19, 11]}\n"
#define FAST "tee: {at: [1, 6], velocity: [6, 0]}\n"
#define SLOW "tee: {at: [1, 6], velocity: [0.3, 0]}\nphysics: {rolling_resistance: 0}\n"
#define BOMBER FIELD "tee: {at: [5, 6.3], velocity: [2.5, 0]}\nblobs: [{kind: bomber, at: [8, 6]}]\n"

TEST(a_fast_ball_pops_a_chain_and_keeps_most_of_its_speed) {
    Setup *setup = setup_of(FIELD FAST "blobs: [{kind: grazer, at: [3, 6]}, {kind: grazer, at: [5, 6]}]");
    assert_int_equal(setup_until(setup, EVENT_POP).score, 200);
    assert_near(setup_speed(setup), 0.7 * 5.9, 0.1);
    assert_int_equal(setup_until(setup, EVENT_POP).score, 400);
    setup_free(setup);
}

TEST(a_grazer_walks_to_and_fro) {
    Setup *setup = setup_of(FIELD SLOW "blobs: [{kind: grazer, at: [10, 1], path: [[12, 1]]}]");
    setup_roll(setup, 2);
    assert_near(setup->state->blobs[0].at.x, 12, 0.05);
    setup_roll(setup, 1.5);
    assert_near(setup->state->blobs[0].at.x, 10.5, 0.05);
    setup_free(setup);
}

TEST(a_hunter_chases_only_what_it_sees_and_a_ridge_fences_it) {
    Setup *setup = setup_of(FIELD SLOW "blobs: [{kind: hunter, at: [1.3, 9]}, {kind: hunter, at: [17, 6]}]");
    assert_int_equal(setup_until(setup, EVENT_EAT).index, 0);
    assert_near(setup->state->blobs[1].at.x, 17, 0);
    for (int column = 0; column <= 2; column++)
        setup_move(setup, (Point){column, 7}, 0.65);
    setup_roll(setup, 1);
    assert_int_equal(setup->state->blobs[0].phase, PHASE_STALLED);
    setup_free(setup);
}

TEST(merging_and_splitting_keep_the_volume) {
    Setup *setup =
        setup_of(FIELD SLOW "blobs: [{kind: hunter, at: [5, 5], size: 1.2}, {kind: hunter, at: [5, 7], size: 0.8}]");
    assert_near(pow(setup_until(setup, EVENT_MERGE).size, 3), pow(1.2, 3) + pow(0.8, 3), 1e-9);
    assert_int_equal(setup->state->popped, 0);
    setup_free(setup);

    setup = setup_of(FIELD FAST "blobs: [{kind: splitter, at: [4, 6]}]");
    setup_until(setup, EVENT_SPLIT);
    assert_int_equal(setup->state->blob_count, 3);
    for (int half = 1; half <= 2; half++) {
        assert_int_equal(setup->state->blobs[half].kind, BLOB_HUNTER);
        assert_near(pow(setup->state->blobs[half].size, 3), 0.5, 1e-9);
    }
    setup_roll(setup, 0.45);
    assert_int_equal(setup->seen[EVENT_MERGE] + setup->seen[EVENT_EAT], 0);
    setup_free(setup);
}

TEST(a_blob_that_drowns_or_slides_off_scores) {
    Setup *setup = setup_of(FIELD SLOW "water: -0.2\nblobs: [{kind: grazer, at: [12, 8]}]");
    setup_move(setup, (Point){12, 8}, -1);
    assert_int_equal(setup_until(setup, EVENT_POP).cause, POP_DROWNED);
    assert_int_equal(setup->state->pop_score, 200);
    setup_free(setup);

    setup = setup_of(FIELD SLOW "blobs: [{kind: hunter, at: [12, 11.7]}]");
    setup_move(setup, (Point){12, 12}, -1.5);
    assert_int_equal(setup_until(setup, EVENT_POP).cause, POP_FELL);
    assert_int_equal(setup->state->pop_score, 200);
    setup_free(setup);
}

TEST(a_blast_chains_and_spares_jellies_and_the_far) {
    Setup *setup = setup_of(
        FIELD SLOW "blobs: [{kind: bomber, at: [2, 6]}, {kind: bomber, at: [4.2, 6]}, "
                   "{kind: grazer, at: [6.4, 6], size: 2}, {kind: jelly, at: [4, 8]}, {kind: grazer, at: [9, 6]}]");
    setup_until(setup, EVENT_POP);
    setup_roll(setup, 0.3);
    assert_int_equal(setup->state->popped, 3);
    assert_true(blob_has_body(&setup->state->blobs[3]) && blob_has_body(&setup->state->blobs[4]));
    setup_free(setup);
}

TEST(a_crater_changes_the_roll_spares_fixed_handles_and_heals) {
    Setup *soft = setup_of(BOMBER), *hard = setup_of(BOMBER "range: [0, 0]");
    const Lattice *dug = &soft->attempt->ground.lattice;
    setup_roll(soft, 2);
    setup_roll(hard, 2);
    assert_between(surface_height(dug, (Vec2){8, 6}), -0.6, -0.35);
    assert_near(surface_in_tile(dug, (Tile){1, 1}, 1, 0.3).slope.x, surface_in_tile(dug, (Tile){2, 1}, 0, 0.3).slope.x,
                1e-9);
    assert_near(surface_height(&hard->attempt->ground.lattice, (Vec2){8, 6}), 0, 0);
    assert_true(vec3_distance(soft->state->balls[0].at, hard->state->balls[0].at) > 0.1);
    assert_near(attempt_result(soft->attempt).spent, 0, 0);
    attempt_restart(soft->attempt);
    assert_memory_equal(dug->heights, soft->level.lattice.heights, lattice_count(dug) * sizeof(double));
    setup_free(soft);
    setup_free(hard);
}

TEST(a_snapshot_goes_on_as_the_attempt_did_crater_and_all) {
    Setup *setup = setup_of(BOMBER);
    void *snapshot = NEW(char, attempt_snapshot_size(setup->playfield));
    setup_until(setup, EVENT_POP);
    setup_roll(setup, 0.1);
    attempt_save(setup->attempt, snapshot);
    attempt_finish(setup->attempt);
    uint64_t checksum = attempt_checksum(setup->attempt);
    attempt_restart(setup->attempt);
    attempt_restore(setup->attempt, snapshot);
    attempt_finish(setup->attempt);
    assert_int_equal(attempt_checksum(setup->attempt), checksum);
    free(snapshot);
    setup_free(setup);
}

TEST(a_jelly_bounces_the_ball_off_its_own_shape) {
    Setup *setup =
        setup_of(FIELD FAST "blobs: [{kind: jelly, at: [5, 8], shape: {balls: [{at: [0, 0.15, -2.2], radius: 0.8}]}}]");
    setup_until(setup, EVENT_JELLY);
    assert_true(setup->state->balls[0].velocity.x < 0 && setup->state->balls[0].velocity.z > 1);
    assert_int_equal(setup->state->popped, 0);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_ball_pops_a_chain_and_keeps_most_of_its_speed),
        cmocka_unit_test(a_grazer_walks_to_and_fro),
        cmocka_unit_test(a_hunter_chases_only_what_it_sees_and_a_ridge_fences_it),
        cmocka_unit_test(merging_and_splitting_keep_the_volume),
        cmocka_unit_test(a_blob_that_drowns_or_slides_off_scores),
        cmocka_unit_test(a_blast_chains_and_spares_jellies_and_the_far),
        cmocka_unit_test(a_crater_changes_the_roll_spares_fixed_handles_and_heals),
        cmocka_unit_test(a_snapshot_goes_on_as_the_attempt_did_crater_and_all),
        cmocka_unit_test(a_jelly_bounces_the_ball_off_its_own_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
