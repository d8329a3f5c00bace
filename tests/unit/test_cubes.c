// The generated table of marching cubes.
#include "base/vec.h"
#include "blob/cubes.h"
#include "support/check.h"

#include <stdbool.h>

static Vec3 corner_place(int corner) {
    return (Vec3){CORNER_PLACES[corner][0], CORNER_PLACES[corner][1], CORNER_PLACES[corner][2]};
}

static int doubled_middle(int edge, int axis) {
    return CORNER_PLACES[EDGE_CORNERS[edge][0]][axis] + CORNER_PLACES[EDGE_CORNERS[edge][1]][axis];
}

static Vec3 edge_middle(int edge) {
    return (Vec3){doubled_middle(edge, 0) / 2.0, doubled_middle(edge, 1) / 2.0, doubled_middle(edge, 2) / 2.0};
}

static int next_corner(int i) {
    return i % 3 == 2 ? i - 2 : i + 1;
}

static int count_sides(const CubeCase *cube, int from, int to) {
    int count = 0;
    for (int i = 0; i < 3 * cube->triangle_count; i++)
        count += cube->edges[i] == from && cube->edges[next_corner(i)] == to;
    return count;
}

static bool on_face(int edge, int axis, int side) {
    return doubled_middle(edge, axis) == 2 * side;
}

static bool share_a_face(int a, int b) {
    for (int face = 0; face < 6; face++)
        if (on_face(a, face / 2, face % 2) && on_face(b, face / 2, face % 2))
            return true;
    return false;
}

TEST(the_edge_table_has_its_known_values) {
    static const int FIRST[] = {0x0, 0x19, 0x23, 0x3a, 0x46, 0x5f, 0x65, 0x7c};
    for (int i = 0; i < COUNT_OF(FIRST); i++)
        assert_int_equal(CUBE_TABLE[i].crossed, FIRST[i]);
    assert_int_equal(CUBE_TABLE[16].crossed, 0x910);
    assert_int_equal(CUBE_TABLE[90].crossed, 0xfff);
    for (int i = 0; i < CUBE_CASES; i++)
        assert_int_equal(CUBE_TABLE[i].crossed, CUBE_TABLE[255 - i].crossed);
}

TEST(there_are_23_classes_and_15_with_complements) {
    static const int CLASSES[][2] = {{0, 2},   {1, 16},  {3, 24}, {5, 24},  {7, 48},  {15, 6}, {20, 8}, {21, 48},
                                     {23, 12}, {26, 16}, {27, 8}, {29, 12}, {30, 24}, {60, 6}, {90, 2}};
    int sizes[CUBE_CASES] = {0}, bases = 0;
    for (int i = 0; i < CUBE_CASES; i++) {
        bases += CUBE_TABLE[i].base == i;
        sizes[int_min(CUBE_TABLE[i].base, CUBE_TABLE[255 - i].base)]++;
    }
    assert_int_equal(bases, 23);
    for (int i = 0; i < COUNT_OF(CLASSES); i++)
        assert_int_equal(sizes[CLASSES[i][0]], CLASSES[i][1]);
}

TEST(every_case_uses_just_the_edges_that_change_side) {
    for (int inside = 0; inside < CUBE_CASES; inside++) {
        const CubeCase *cube = &CUBE_TABLE[inside];
        int changing = 0, used = 0;
        for (int edge = 0; edge < CUBE_EDGES; edge++)
            changing |= ((inside >> EDGE_CORNERS[edge][0] ^ inside >> EDGE_CORNERS[edge][1]) & 1) << edge;
        for (int i = 0; i < 3 * cube->triangle_count; i++)
            used |= 1 << cube->edges[i];
        assert_int_equal(used, changing);
        assert_int_equal(cube->crossed, changing);
        assert_in_range(cube->triangle_count, 0, MAX_CUBE_TRIANGLES);
    }
}

TEST(every_side_is_a_rim_on_a_face_or_a_diagonal_inside) {
    for (const CubeCase *cube = CUBE_TABLE; cube < CUBE_TABLE + CUBE_CASES; cube++) {
        for (int i = 0; i < 3 * cube->triangle_count; i++) {
            int from = cube->edges[i], to = cube->edges[next_corner(i)];
            assert_int_equal(count_sides(cube, from, to), 1);
            assert_int_equal(count_sides(cube, to, from), !share_a_face(from, to));
        }
    }
}

TEST(every_triangle_faces_outward) {
    for (int inside = 0; inside < CUBE_CASES; inside++) {
        const CubeCase *cube = &CUBE_TABLE[inside];
        for (const uint8_t *edges = cube->edges; edges < cube->edges + 3 * cube->triangle_count; edges += 3) {
            Vec3 first = edge_middle(edges[0]), outward = {0};
            Vec3 normal = vec3_cross(vec3_sub(edge_middle(edges[1]), first), vec3_sub(edge_middle(edges[2]), first));
            for (int i = 0; i < 3; i++) {
                const uint8_t *ends = EDGE_CORNERS[edges[i]];
                Vec3 along = vec3_sub(corner_place(ends[1]), corner_place(ends[0]));
                outward = vec3_add_scaled(outward, along, inside >> ends[0] & 1 ? 1 : -1);
            }
            assert_true(vec3_dot(normal, outward) > 0);
        }
    }
}

// The same corner or edge, as the next cube along an axis numbers it.
static int across(Vec3 (*place_of)(int), int part, int axis) {
    Vec3 place = vec3_sub(place_of(part), (Vec3){axis == 0, axis == 1, axis == 2});
    int other = 0;
    while (vec3_distance(place_of(other), place) > 0)
        other++;
    return other;
}

static bool can_be_neighbours(int low, int high, int axis) {
    for (int corner = 0; corner < CUBE_CORNERS; corner++)
        if (CORNER_PLACES[corner][axis] && (low >> corner & 1) != (high >> across(corner_place, corner, axis) & 1))
            return false;
    return true;
}

static void check_rims_meet(const CubeCase *low, const CubeCase *high, int axis) {
    for (int from = 0; from < CUBE_EDGES; from++)
        for (int to = 0; to < CUBE_EDGES; to++)
            if (on_face(from, axis, 1) && on_face(to, axis, 1))
                assert_int_equal(count_sides(low, from, to),
                                 count_sides(high, across(edge_middle, to, axis), across(edge_middle, from, axis)));
}

TEST(every_pair_of_neighbours_closes) {
    int pairs = 0;
    for (int axis = 0; axis < 3; axis++) {
        for (int pair = 0; pair < CUBE_CASES * CUBE_CASES; pair++) {
            if (can_be_neighbours(pair / CUBE_CASES, pair % CUBE_CASES, axis)) {
                check_rims_meet(&CUBE_TABLE[pair / CUBE_CASES], &CUBE_TABLE[pair % CUBE_CASES], axis);
                pairs++;
            }
        }
    }
    assert_int_equal(pairs, 3 << 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_edge_table_has_its_known_values),
        cmocka_unit_test(there_are_23_classes_and_15_with_complements),
        cmocka_unit_test(every_case_uses_just_the_edges_that_change_side),
        cmocka_unit_test(every_side_is_a_rim_on_a_face_or_a_diagonal_inside),
        cmocka_unit_test(every_triangle_faces_outward),
        cmocka_unit_test(every_pair_of_neighbours_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
