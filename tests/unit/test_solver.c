#include "base/text.h"
#include "generate/generate.h"
#include "level/write.h"
#include "sim/roll.h"
#include "solve/hint.h"
#include "solve/one_knob.h"
#include "solve/search/targets.h"
#include "solve/solve.h"
#include "support/check.h"
#include "support/scene.h"

#define DIP                                                                                                            \
    "tiles: XXXX\nheights: [[0.1, 0.05, 0, -0.3, -0.7], [0.1, 0.05, 0, -0.3, -0.7]]\nrange: [0, 0]\n"                  \
    "handles: [{point: [8, 2], range: [-2, 1]}]\ntee: {at: [1, 2], velocity: [2.9, 0]}\ncup: {at: [13, 2]}\n"          \
    "blobs: [{kind: grazer, at: [8.4, 2]}]\n"

static double price_found(Setup *setup) {
    Solver *solver = solver_create(setup->playfield, (SolverOptions){.seed = 1});
    while (solver_work(solver) < WORK_PER_SECOND / 10 && !solver_is_done(solver))
        solver_step(solver);
    double price = solver_price(solver);
    ground_set_offsets(&setup->attempt->ground, solver_best(solver));
    assert_int_equal(edit_is_robust(setup->playfield, setup->attempt->ground.offsets), isfinite(price) != 0);
    solver_destroy(solver);
    return price;
}

TEST(it_finds_the_price_that_trying_everything_finds) {
    Setup *setup = setup_of(DIP);
    while (!edit_is_robust(setup->playfield, setup->attempt->ground.offsets))
        setup_move(setup, (Point){8, 2}, -0.01);
    double cheapest = attempt_result(setup->attempt).spent;
    assert_true(cheapest > 3);
    assert_near(price_found(setup), cheapest, 1e-9);
    setup_free(setup);
}

TEST(it_borrows_against_coins_and_never_overspends) {
    Setup *poor = setup_of(DIP "budget: 1"), *lent = setup_of(DIP "budget: 1\ncoins: [[10, 2], [11, 2]]");
    assert_false(isfinite(price_found(poor)));
    assert_between(price_found(lent), 3, 11);
    setup_free(poor);
    setup_free(lent);
}

TEST(following_the_hints_wins) {
    Setup *setup = setup_of(DIP);
    Ground *ground = &setup->attempt->ground;
    setup_move(setup, (Point){8, 2}, 0.3);
    HintSearch *search = hint_search_create(setup->playfield, ground->offsets);
    while (!hint_search_step(search))
        continue;
    assert_non_null(hint_search_goal(search));
    for (Hint hint; hint_search_next(search, ground->offsets, &hint);)
        ground_set_offset(ground, hint.handle, hint.offset);
    assert_true(edit_is_robust(setup->playfield, setup->attempt->ground.offsets));
    hint_search_destroy(search);
    setup_free(setup);
}

TEST(a_hint_search_keeps_its_steps_short_among_many_blobs) {
    Text text = {0};
    text_print(&text, "tiles: [3, 4]\ntee: {at: [1, 2], velocity: [2.7, 0]}\ncup: {at: [10.8, 2.9]}\n"
                      "solution: [{point: [6, 1], by: 0.3}]\nblobs:\n");
    for (int i = 0; i < 26; i++)
        text_print(&text, "  - {kind: grazer, at: [1, 14], path: [[11, 14]]}\n");
    Setup *setup = setup_of(text.bytes);
    HintSearch *search = hint_search_create(setup->playfield, setup->attempt->ground.offsets);
    for (int64_t before = 0; !hint_search_step(search) && before < WORK_PER_SECOND / 10;
         before = hint_search_work(search))
        assert_true(hint_search_work(search) - before < 2 * STEP_WORK);
    hint_search_destroy(search);
    setup_free(setup);
    text_free(&text);
}

static bool falls_to_one_knob(const Playfield *playfield, Move *move) {
    OneKnobSweep *sweep = one_knob_sweep_create(playfield);
    while (!one_knob_sweep_step(sweep))
        continue;
    bool falls = one_knob_sweep_found(sweep, move);
    one_knob_sweep_destroy(sweep);
    return falls;
}

TEST(the_sweep_finds_a_knob_that_wins_and_none_where_none_can) {
    Setup *open = setup_of(DIP), *shut = setup_of(DIP "beacons: [{at: [3, 3.7], radius: 0.3}]");
    Move move;
    assert_false(falls_to_one_knob(shut->playfield, &move));
    assert_true(falls_to_one_knob(open->playfield, &move));
    assert_true(roll_moves(&open->level, &(Moves){.items = &move, .count = 1}).won);
    setup_free(open);
    setup_free(shut);
}

// The way by land starts away from the cup, which lies just across the water.
TEST(the_way_to_a_cup_goes_round_water) {
    Setup *setup = setup_of("tiles: [4, 3]\nrange: [0, 0]\ntee: {at: [1, 2]}\ncup: {at: [1, 10]}\n"
                            "surfaces: [{kind: pond, outline: [[0, 4], [10, 4], [10, 8], [0, 8]], level: 1}]");
    Detours detours = detours_make(setup->playfield, &setup->level.cups[0].at, 1);
    Vec2 corner = detours_corner(&detours, 0, setup->level.tees[0].at);
    assert_between(detours_extra(&detours, 0, detours_cell_at(&detours, setup->level.tees[0].at)), 12, 18);
    assert_true(corner.z > 7);
    detours_free(&detours);
    setup_free(setup);
}

TEST(a_guard_is_sought_by_way_of_the_bombers_whose_chain_reaches_it) {
    Setup *setup = setup_of("tiles: [4, 1]\ntee: {at: [1, 1]}\ncup: {at: [15, 1]}\nblobs:\n"
                            "  - {kind: grazer, at: [3, 3], guard: true}\n  - {kind: bomber, at: [7, 3]}\n"
                            "  - {kind: bomber, at: [10, 3]}\n  - {kind: bomber, at: [5, 3]}");
    Targets targets = targets_make(setup->playfield);
    assert_int_equal(targets.items[0].fuses, 1 << 1 | 1 << 3);
    targets_free(&targets);
    setup_free(setup);
}

TEST(a_hard_generated_hole_has_several_goals_and_no_one_knob_wins_it) {
    Level level = generate_level(3, 4);
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Move move;
    assert_true(level.beacon_count >= 2 && level.outline.count > 0 && level.scenery_count > 0);
    assert_int_equal(roll_moves(&level, &level.solution).stars, 3);
    assert_false(falls_to_one_knob(playfield, &move));
    playfield_destroy(playfield);
    level_free(&level);
}

TEST(a_generated_hole_needs_work_and_comes_the_same_from_its_seed) {
    Text texts[2] = {0};
    for (int i = 0; i < 2; i++) {
        Level level = generate_level(5, 2);
        assert_false(roll_moves(&level, &(Moves){0}).won);
        assert_int_equal(roll_moves(&level, &level.solution).stars, 3);
        level_write(&level, &texts[i]);
        level_free(&level);
    }
    assert_string_equal(texts[0].bytes, texts[1].bytes);
    text_free(&texts[0]);
    text_free(&texts[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_price_that_trying_everything_finds),
        cmocka_unit_test(it_borrows_against_coins_and_never_overspends),
        cmocka_unit_test(following_the_hints_wins),
        cmocka_unit_test(a_hint_search_keeps_its_steps_short_among_many_blobs),
        cmocka_unit_test(the_sweep_finds_a_knob_that_wins_and_none_where_none_can),
        cmocka_unit_test(the_way_to_a_cup_goes_round_water),
        cmocka_unit_test(a_guard_is_sought_by_way_of_the_bombers_whose_chain_reaches_it),
        cmocka_unit_test(a_hard_generated_hole_has_several_goals_and_no_one_knob_wins_it),
        cmocka_unit_test(a_generated_hole_needs_work_and_comes_the_same_from_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
