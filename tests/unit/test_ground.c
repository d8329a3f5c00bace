#include <string.h>

#include "base/random.h"
#include "ground/ground.h"
#include "ground/surface.h"
#include "ground/tessellation.h"
#include "support/check.h"

static Lattice rough_lattice(int degree, Random *random) {
    Lattice lattice = lattice_make(3, 2, degree, 2.5);
    for (int i = 0; i < lattice_count(&lattice); i++)
        lattice.heights[i] = random_real(random, -2, 2);
    lattice_glue(&lattice);
    return lattice;
}

static double bernstein(int degree, int i, double t) {
    return tgamma(degree + 1) / tgamma(i + 1) / tgamma(degree - i + 1) * pow(t, i) * pow(1 - t, degree - i);
}

static double de_casteljau(double *points, int degree, double t) {
    for (int left = degree; left > 0; left--)
        for (int i = 0; i < left; i++)
            points[i] = lerp(points[i], points[i + 1], t);
    return points[0];
}

TEST(the_surface_is_the_bernstein_sum_and_de_casteljaus_construction) {
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < 600; trial++) {
        int degree = MIN_DEGREE + trial % (MAX_DEGREE - MIN_DEGREE + 1);
        Lattice lattice = rough_lattice(degree, &random);
        double u = random_real(&random, 0, 1), v = random_real(&random, 0, 1), sum = 0, column[MAX_DEGREE + 1] = {0};
        for (int j = 0; j <= degree; j++) {
            double row[MAX_DEGREE + 1] = {0};
            for (int i = 0; i <= degree; i++) {
                row[i] = lattice.heights[lattice_index(&lattice, (Point){2 * degree + i, degree + j})];
                sum += row[i] * bernstein(degree, i, u) * bernstein(degree, j, v);
            }
            column[j] = de_casteljau(row, degree, u);
        }
        Tile tile = {2, 1};
        Surface surface = surface_in_tile(&lattice, tile, u, v);
        assert_near(surface.height, sum, 1e-9);
        assert_near(surface.height, de_casteljau(column, degree, v), 1e-9);
        assert_near(surface.slope.x, (surface_in_tile(&lattice, tile, u + 1e-7, v).height - sum) / 2.5e-7, 1e-3);
        assert_near(surface.slope.z, (surface_in_tile(&lattice, tile, u, v + 1e-7).height - sum) / 2.5e-7, 1e-3);
        lattice_free(&lattice);
    }
}

static void assert_same_surface(Surface a, Surface b) {
    assert_near(a.height, b.height, 1e-9);
    assert_near(a.slope.x, b.slope.x, 1e-9);
    assert_near(a.slope.z, b.slope.z, 1e-9);
}

TEST(any_edit_keeps_the_seams_smooth_and_is_undone_exactly) {
    Random random = random_stream(2, 0);
    for (int degree = MIN_DEGREE; degree <= MAX_DEGREE; degree++) {
        Lattice rest = rough_lattice(degree, &random);
        Ground ground = ground_make(&rest);
        for (int move = 0; move < 200; move++) {
            Grip grip = handle_at(&rest, lattice_point(&rest, random_int(&random, 0, lattice_count(&rest) - 1)));
            ground_set_offset(&ground, grip.handle, random_int(&random, -20000, 20000));
            double t = random_real(&random, 0, 1);
            const Lattice *now = &ground.lattice;
            assert_same_surface(surface_in_tile(now, (Tile){0, 1}, 1, t), surface_in_tile(now, (Tile){1, 1}, 0, t));
            assert_same_surface(surface_in_tile(now, (Tile){1, 0}, t, 1), surface_in_tile(now, (Tile){1, 1}, t, 0));
        }
        ground_set_offsets(&ground, NULL);
        assert_memory_equal(ground.lattice.heights, rest.heights, lattice_count(&rest) * sizeof(double));
        assert_int_equal(ground.bent, 0);
        ground_free(&ground);
        lattice_free(&rest);
    }
}

TEST(the_nine_points_of_a_corner_move_by_their_kind) {
    static const struct {
        Point point;
        PointKind kind;
        const char *moved;
    } CASES[] = {{{4, 4}, POINT_SHARED, "+++++++++"},
                 {{3, 4}, POINT_SHARED_GLUED, "+.-+.-+.-"},
                 {{3, 3}, POINT_GLUED, "+.-...-.+"},
                 {{5, 3}, POINT_GLUED, "-.+...+.-"},
                 {{2, 2}, POINT_SINGLE, "........."}};
    Lattice rest = lattice_make(2, 2, 4, 4);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Ground ground = ground_make(&rest);
        Grip grip = handle_at(&rest, CASES[i].point);
        ground_set_offset(&ground, grip.handle, grip.sign * OFFSET_PER_METRE);
        char moved[10] = "";
        for (int j = 0; j < 9; j++)
            moved[j] = "-.+"[1 + (int)ground.lattice.heights[lattice_index(&rest, (Point){3 + j % 3, 3 + j / 3})]];
        assert_string_equal(moved, CASES[i].moved);
        assert_int_equal(point_kind(&rest, CASES[i].point), CASES[i].kind);
        assert_near(ground_spent(&ground), 10, 0);
        ground_free(&ground);
    }
    lattice_free(&rest);
}

TEST(a_drag_samples_only_the_tiles_that_it_touches) {
    Lattice rest = lattice_make(6, 6, 4, 4);
    Ground ground = ground_make(&rest);
    Tessellation tessellation = {0};
    assert_true(tessellation_update(&tessellation, &ground.lattice, 8));
    const Point points[] = {{6, 6}, {8, 6}, {8, 8}};
    for (int i = 0; i < COUNT_OF(points); i++) {
        ground_set_offset(&ground, lattice_index(&rest, points[i]), 5000);
        assert_false(tessellation_update(&tessellation, &ground.lattice, 8));
        assert_int_equal(tessellation.changed_count, 1 << i);
    }
    tessellation_free(&tessellation);
    ground_free(&ground);
    lattice_free(&rest);
}

TEST(the_cube_root_is_the_librarys) {
    for (int i = -30; i <= 30; i++)
        assert_near(cube_root(pow(1.7, i)) / cbrt(pow(1.7, i)), 1, 1e-14);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_surface_is_the_bernstein_sum_and_de_casteljaus_construction),
        cmocka_unit_test(any_edit_keeps_the_seams_smooth_and_is_undone_exactly),
        cmocka_unit_test(the_nine_points_of_a_corner_move_by_their_kind),
        cmocka_unit_test(a_drag_samples_only_the_tiles_that_it_touches),
        cmocka_unit_test(the_cube_root_is_the_librarys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
