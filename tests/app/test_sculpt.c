#include "base/memory.h"
#include "base/random.h"
#include "ground/surface.h"
#include "screens/puzzle/sculpt/influence.h"
#include "screens/puzzle/sculpt/sculpt.h"
#include "screens/puzzle/sculpt/spring.h"
#include "support/check.h"

static Level level;
static Ground ground;
static Sculpt sculpt;

static const Point SINGLE = {2, 2}, GLUED = {3, 2}, TWIN = {5, 2};

static int open_lawn(void **state) {
    (void)state;
    level = level_make(lattice_make(2, 2, 4, 4));
    ground = ground_make(&level.lattice);
    sculpt = sculpt_make(&level, &ground);
    return 0;
}

static int close_lawn(void **state) {
    (void)state;
    sculpt_free(&sculpt);
    ground_free(&ground);
    level_free(&level);
    return 0;
}

static Range *range_at(Point point) {
    return &level.ranges[handle_at(&level.lattice, point).handle];
}

static void drag(Point point, int centimetres) {
    sculpt_pick(&sculpt, point);
    sculpt_grab(&sculpt);
    sculpt_move(&sculpt, centimetres / 2);
    sculpt_move(&sculpt, centimetres);
    sculpt_release(&sculpt);
}

TEST(a_drag_costs_its_height_and_dragging_back_refunds) {
    drag(SINGLE, -37);
    assert_near(ground_spent(&ground), 3.7, 1e-12);
    drag(SINGLE, 0);
    assert_int_equal(ground.bent, 0);
}

TEST(a_twin_sees_the_range_mirrored_and_in_whole_centimetres) {
    *range_at(GLUED) = (Range){-1250, 4000};
    drag(TWIN, 100);
    assert_int_equal(sculpt_centimetres(&sculpt, TWIN), 12);
    assert_int_equal(sculpt_centimetres(&sculpt, GLUED), -12);
    drag(TWIN, -100);
    assert_int_equal(sculpt_centimetres(&sculpt, TWIN), -40);
}

TEST(a_cancelled_drag_spends_nothing_and_keeps_redo) {
    drag(SINGLE, 20);
    assert_true(sculpt_undo(&sculpt));
    sculpt_pick(&sculpt, GLUED);
    sculpt_grab(&sculpt);
    sculpt_move(&sculpt, 50);
    sculpt_cancel(&sculpt);
    sculpt_move(&sculpt, 60);
    assert_int_equal(ground.bent, 0);
    assert_true(sculpt_redo(&sculpt));
    assert_int_equal(sculpt_centimetres(&sculpt, SINGLE), 20);
}

TEST(a_drag_that_ends_where_it_began_is_no_step) {
    drag(SINGLE, 0);
    sculpt_reset(&sculpt);
    assert_false(sculpt_undo(&sculpt));
}

TEST(a_whole_edit_is_replaced_as_far_as_it_fits_and_undone_at_once) {
    drag(SINGLE, 20);
    Moves moves = {(Move[]){{GLUED, 30}, {{6, 6}, 900}, {{99, 0}, 5}}, 3};
    assert_false(sculpt_replace(&sculpt, &moves));
    assert_near(ground_spent(&ground), 18, 1e-12);
    assert_true(sculpt_undo(&sculpt));
    assert_near(ground_spent(&ground), 2, 1e-12);
    assert_true(sculpt_redo(&sculpt));
    assert_near(ground_spent(&ground), 18, 1e-12);
    assert_false(sculpt_redo(&sculpt));
}

TEST(any_run_of_drags_undoes_to_the_start_and_redoes_to_the_end) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 300; i++) {
        Point point = lattice_point(&level.lattice, random_int(&random, 0, lattice_count(&level.lattice) - 1));
        drag(point, random_int(&random, -200, 200));
        if (random_chance(&random, 0.2))
            sculpt_undo(&sculpt);
    }
    drag(SINGLE, 1);
    size_t size = sizeof(double) * (size_t)lattice_count(&level.lattice);
    double *end = memory_copy(ground.lattice.heights, 1, size);
    while (sculpt_undo(&sculpt))
        ;
    assert_memory_equal(ground.lattice.heights, level.lattice.heights, size);
    while (sculpt_redo(&sculpt))
        ;
    assert_memory_equal(ground.lattice.heights, end, size);
    free(end);
}

// Counts the points that the arrows can reach from `point`.
static int explore(Point point, bool *seen) {
    if (seen[lattice_index(&level.lattice, point)])
        return 0;
    seen[lattice_index(&level.lattice, point)] = true;
    assert_true(point_is_free(&level, point));
    static const Vec2 ARROWS[] = {{1, 0.2}, {-1, -0.2}, {-0.2, 1}, {0.2, -1}};
    int count = 1;
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        sculpt_pick(&sculpt, point);
        if (sculpt_pick_toward(&sculpt, ARROWS[i]))
            count += explore(sculpt.pick, seen);
    }
    return count;
}

TEST(the_arrows_reach_every_free_point_and_no_other) {
    int points = lattice_count(&level.lattice);
    level.lattice.solid[1][0] = false;
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        for (int i = 0; i < points; i++)
            level.ranges[i] = random_chance(&random, 0.15) ? level.range : (Range){0, 0};
        *range_at(SINGLE) = level.range;
        int free_points = 0;
        for (int i = 0; i < points; i++)
            free_points += point_is_free(&level, lattice_point(&level.lattice, i));
        bool *seen = NEW(bool, points);
        sculpt_pick_near(&sculpt, (Vec2){0, 8});
        assert_int_equal(explore(sculpt.pick, seen), free_points);
        free(seen);
    }
}

TEST(grabbed_turf_takes_the_free_knob_that_raises_it_most) {
    Random random = random_stream(3, 0);
    for (int round = 0; round < 40; round++) {
        Vec2 place = {random_real(&random, 0, 8), 0};
        place.z = random_real(&random, 0, 8);
        if (round % 4 == 0)
            *range_at(lattice_point(&level.lattice, random_int(&random, 0, lattice_count(&level.lattice) - 1))) =
                (Range){0, 0};
        Point taken;
        assert_true(influence_strongest(&level, place, &taken));
        assert_true(point_is_free(&level, taken));
        for (int i = 0; i < lattice_count(&level.lattice); i++) {
            Point point = lattice_point(&level.lattice, i);
            if (!point_is_free(&level, point))
                continue;
            drag(point, 100);
            double rise = surface_height(&ground.lattice, place);
            assert_near(influence_at(&level.lattice, point, place), rise, 1e-9);
            assert_true(rise <= influence_at(&level.lattice, taken, place) + 1e-9);
            drag(point, 0);
        }
    }
}

TEST(shown_ground_lags_overshoots_and_settles_exactly) {
    Ground shown = ground_make(&level.lattice);
    Spring spring = {0};
    int index = lattice_index(&level.lattice, SINGLE);
    drag(SINGLE, 100);
    spring_notice(&spring, &shown, &ground);
    ground_set_offsets(&shown, ground.offsets);
    spring_dent(&spring, &shown, 0.01);
    assert_between(shown.lattice.heights[index], 0, 0.1);
    double highest = 0;
    for (int frame = 0; frame < 60; frame++) {
        spring_undent(&spring, &shown);
        spring_dent(&spring, &shown, 1.0 / 60);
        highest = greater(highest, shown.lattice.heights[index]);
    }
    assert_between(highest, 1.1, 1.4);
    assert_int_equal(shown.lifts[index], ground.lifts[index]);
    ground_free(&shown);
}

#define ON_LAWN(test) cmocka_unit_test_setup_teardown(test, open_lawn, close_lawn)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_LAWN(a_drag_costs_its_height_and_dragging_back_refunds),
        ON_LAWN(a_twin_sees_the_range_mirrored_and_in_whole_centimetres),
        ON_LAWN(a_cancelled_drag_spends_nothing_and_keeps_redo),
        ON_LAWN(a_drag_that_ends_where_it_began_is_no_step),
        ON_LAWN(a_whole_edit_is_replaced_as_far_as_it_fits_and_undone_at_once),
        ON_LAWN(any_run_of_drags_undoes_to_the_start_and_redoes_to_the_end),
        ON_LAWN(the_arrows_reach_every_free_point_and_no_other),
        ON_LAWN(grabbed_turf_takes_the_free_knob_that_raises_it_most),
        ON_LAWN(shown_ground_lags_overshoots_and_settles_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
