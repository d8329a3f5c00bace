#include "base/text.h"
#include "generate/generate.h"
#include "level/write.h"
#include "sim/roll.h"
#include "solve/hint.h"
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
        cmocka_unit_test(a_generated_hole_needs_work_and_comes_the_same_from_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
