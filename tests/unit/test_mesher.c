// The mesher: true to the field, closed on any field, and the same by every path.
#include "base/memory.h"
#include "base/random.h"
#include "blob/cubes.h"
#include "blob/mesher.h"
#include "support/check.h"

#include <string.h>

static Mesher *mesher, *portable;

static Vec3 vec3_of(const float parts[3]) {
    return (Vec3){parts[0], parts[1], parts[2]};
}

static Shape one_ball(Vec3 at, double radius) {
    return (Shape){.threshold = DEFAULT_THRESHOLD, .count = 1, .balls = {{at, radius, 1}}};
}

static Shape random_shape(uint64_t seed, int count, double spread, double radius) {
    Random random = random_stream(seed, 0);
    Shape shape = {.threshold = DEFAULT_THRESHOLD, .count = count};
    for (Metaball *ball = shape.balls; ball < shape.balls + count; ball++) {
        ball->at.x = random_real(&random, 0, spread);
        ball->at.y = random_real(&random, 0, spread);
        ball->at.z = random_real(&random, 0, spread);
        ball->radius = random_real(&random, 0.6 * radius, radius);
        ball->weight = random_chance(&random, 0.33) ? -2 : 3;
    }
    return shape;
}

// Balls about a cell of 0.1 wide.
static Shape noise(uint64_t seed) {
    return random_shape(seed, MAX_METABALLS, 0.7, 0.16);
}

static int compare_sides(const void *a, const void *b) {
    return memcmp(a, b, 2 * sizeof(uint32_t));
}

// Every side of a triangle must occur once, and once the other way round.
static int check_closed_and_count_euler(const Skin *skin) {
    int count = 3 * skin->triangle_count;
    uint32_t *sides = NEW(uint32_t, 2 * count);
    for (int i = 0; i < count; i++) {
        assert_in_range(skin->corners[i], 0, skin->vertex_count - 1);
        sides[2 * i] = skin->corners[i];
        sides[2 * i + 1] = skin->corners[i % 3 == 2 ? i - 2 : i + 1];
    }
    qsort(sides, (size_t)count, 2 * sizeof *sides, compare_sides);
    for (int i = 0; i < count; i++) {
        uint32_t reverse[2] = {sides[2 * i + 1], sides[2 * i]};
        assert_true(i == 0 || compare_sides(&sides[2 * i - 2], &sides[2 * i]) != 0);
        assert_non_null(bsearch(reverse, sides, (size_t)count, sizeof reverse, compare_sides));
    }
    free(sides);
    for (int i = 0; i < skin->vertex_count; i++)
        assert_near(vec3_length(vec3_of(skin->vertices[i].normal)), 1, 1e-5);
    return skin->vertex_count - count / 2 + skin->triangle_count;
}

static double volume_of(const Skin *skin) {
    double volume = 0;
    for (const uint32_t *corners = skin->corners; corners < skin->corners + 3 * skin->triangle_count; corners += 3) {
        Vec3 area = vec3_cross(vec3_of(skin->vertices[corners[1]].at), vec3_of(skin->vertices[corners[2]].at));
        volume += vec3_dot(vec3_of(skin->vertices[corners[0]].at), area) / 6;
    }
    return volume;
}

static int case_at(const Shape *shape, Vec3 low, double cell) {
    int inside = 0;
    for (int corner = 0; corner < CUBE_CORNERS; corner++) {
        Vec3 step = {CORNER_PLACES[corner][0], CORNER_PLACES[corner][1], CORNER_PLACES[corner][2]};
        inside |= (shape_field(shape, vec3_add_scaled(low, step, cell)) > shape->threshold) << corner;
    }
    return inside;
}

TEST(a_ball_becomes_a_sphere) {
    Shape shape = one_ball((Vec3){1.23, -2.1, 0.4}, 1);
    Skin skin = mesher_run(mesher, &shape, 0.04);
    double radius = sqrt(1 - cube_root(DEFAULT_THRESHOLD));
    assert_int_equal(check_closed_and_count_euler(&skin), 2);
    assert_near(volume_of(&skin) / (4 * PI / 3 * radius * radius * radius), 1, 0.005);
    for (int i = 0; i < skin.vertex_count; i++) {
        Vec3 out = vec3_sub(vec3_of(skin.vertices[i].at), shape.balls[0].at);
        assert_near(vec3_length(out), radius, 0.001);
        assert_near(vec3_dot(vec3_unit(out), vec3_of(skin.vertices[i].normal)), 1, 1e-5);
    }
}

TEST(rings_and_hollows_keep_their_topology) {
    Shape ring = {.threshold = DEFAULT_THRESHOLD, .count = 12};
    for (int i = 0; i < ring.count; i++)
        ring.balls[i] = (Metaball){{cos(i * PI / 6), 0, sin(i * PI / 6)}, 0.6, 1};
    Skin skin = mesher_run(mesher, &ring, 0.08);
    assert_int_equal(check_closed_and_count_euler(&skin), 0);

    Shape hollow = one_ball((Vec3){0}, 1.2);
    hollow.balls[hollow.count++] = (Metaball){{0, 0, 0}, 0.5, -3};
    skin = mesher_run(mesher, &hollow, 0.08);
    assert_int_equal(check_closed_and_count_euler(&skin), 4);
}

TEST(vertices_lie_on_the_skin_and_carry_its_gradient) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Shape shape = random_shape(seed, 40, 1, 0.5);
        Skin skin = mesher_run(mesher, &shape, 0.03);
        for (int i = 0; i < skin.vertex_count; i += 5) {
            Vec3 at = vec3_of(skin.vertices[i].at), inward = shape_gradient(&shape, at);
            assert_near(shape_field(&shape, at), shape.threshold, 0.06);
            assert_near(vec3_dot(vec3_unit(inward), vec3_of(skin.vertices[i].normal)), -1, 1e-4);
        }
    }
}

TEST(skipping_space_loses_no_cube) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Shape shape = random_shape(seed, 8, 0.8, 0.6);
        Skin skin = mesher_run(mesher, &shape, 0.07);
        const int *points = skin.grid.points;
        int triangles = 0;
        for (int i = 0; i < points[0] * points[1] * points[2]; i++) {
            int x = i % points[0], y = i / points[0] % points[1], z = i / points[0] / points[1];
            Vec3 low = vec3_add_scaled(skin.grid.origin, (Vec3){x, y, z}, skin.grid.cell);
            triangles += CUBE_TABLE[case_at(&shape, low, skin.grid.cell)].triangle_count;
        }
        assert_int_equal(skin.triangle_count, triangles);
    }
}

TEST(noise_is_closed_and_outward) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Shape shape = noise(seed);
        Skin skin = mesher_run(mesher, &shape, 0.1);
        check_closed_and_count_euler(&skin);
        assert_true(volume_of(&skin) > 0);
    }
}

// Tiny balls on a cube's corners make each case exactly.
TEST(every_case_is_meshed_closed) {
    for (int inside = 1; inside < CUBE_CASES; inside++) {
        Shape shape = {.threshold = DEFAULT_THRESHOLD};
        for (int corner = 0; corner < CUBE_CORNERS; corner++) {
            const uint8_t *place = CORNER_PLACES[corner];
            if (inside >> corner & 1)
                shape.balls[shape.count++] = (Metaball){{place[0], place[1], place[2]}, 0.9, 1};
        }
        Skin skin = mesher_run(mesher, &shape, 1);
        check_closed_and_count_euler(&skin);
        assert_true(volume_of(&skin) > 0);
    }
}

TEST(extreme_balls_are_closed_too) {
    static const Metaball ODD[] = {
        {{0.1, 0.1, 0.1}, 0.4, 1e300}, {{0.1, 0, 0}, 0.3, -1e300}, {{0, 0, 0}, 1e-200, 1e300},
        {{900, 0, 0}, 900, -1},        {{0, 0, 0}, 1, -1},         {{0, 0, 0}, 1e-3, 1e9},
        {{0, 0, 0}, 0.5, 0},           {{1000, 0, 0}, 1, 1},
    };
    for (int i = 0; i < COUNT_OF(ODD); i++) {
        Shape shape = one_ball((Vec3){0}, 1);
        shape.balls[shape.count++] = ODD[i];
        Skin skin = mesher_run(mesher, &shape, 0.1);
        check_closed_and_count_euler(&skin);
    }
}

TEST(both_paths_give_the_same_bits) {
    assert_string_equal(mesher_path_name(portable), "portable");
    for (uint64_t seed = 0; seed < 30; seed++) {
        Shape shape = seed % 2 ? noise(seed) : random_shape(seed, 12, 0.8, 0.6);
        double cell = 0.1 - 0.0025 * (double)seed;
        Skin fast = mesher_run(mesher, &shape, cell), plain = mesher_run(portable, &shape, cell);
        assert_int_equal(fast.vertex_count, plain.vertex_count);
        assert_int_equal(fast.triangle_count, plain.triangle_count);
        assert_int_equal(memcmp(fast.vertices, plain.vertices, (size_t)fast.vertex_count * sizeof *fast.vertices), 0);
        assert_int_equal(memcmp(fast.corners, plain.corners, 3 * (size_t)fast.triangle_count * sizeof(uint32_t)), 0);
    }
}

TEST(the_widest_grid_works) {
    Shape shape = one_ball((Vec3){0}, 0.1);
    shape.balls[shape.count++] = (Metaball){{4.92, 4.92, 4.92}, 0.1, 1};
    Skin skin = mesher_run(mesher, &shape, 1e-9);
    assert_near(skin.grid.cell, 5.12 / MAX_MESH_CELLS, 1e-12);
    assert_int_equal(check_closed_and_count_euler(&skin), 4);
}

TEST(cubes_and_midpoints_are_found_again) {
    Shape shape = random_shape(1, 12, 0.8, 0.6);
    Skin skin = mesher_run(mesher, &shape, 0.1);
    for (int i = 0; i < skin.triangle_count;) {
        Vec3 low = skin_cube_of(&skin, i), middle = vec3_add(low, (Vec3){0.05, 0.05, 0.05});
        int count = CUBE_TABLE[case_at(&shape, low, 0.1)].triangle_count;
        assert_int_not_equal(count, 0);
        for (int corner = 3 * i; corner < 3 * (i + count); corner++)
            assert_near(vec3_distance(skin_midpoint_of(&skin, (int)skin.corners[corner]), middle), sqrt(0.005), 1e-9);
        i += count;
    }
}

TEST(failures_say_why) {
    Shape shape = one_ball((Vec3){0}, 1);
    Skin skin;
    Error error;
    assert_true(mesher_run_shape(mesher, &shape, mesher_default_cell(&shape), &skin, &error));
    assert_false(mesher_run_shape(mesher, &shape, 0.001, &skin, &error));
    assert_non_null(strstr(error.text, "too fine"));
    assert_non_null(strstr(error.text, "512"));
    for (int weight = -1; weight <= 1; weight++) {
        shape.balls[0].weight = 0.2 * weight;
        assert_false(mesher_run_shape(mesher, &shape, mesher_default_cell(&shape), &skin, &error));
        assert_non_null(strstr(error.text, "no skin"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_becomes_a_sphere),
        cmocka_unit_test(rings_and_hollows_keep_their_topology),
        cmocka_unit_test(vertices_lie_on_the_skin_and_carry_its_gradient),
        cmocka_unit_test(skipping_space_loses_no_cube),
        cmocka_unit_test(noise_is_closed_and_outward),
        cmocka_unit_test(every_case_is_meshed_closed),
        cmocka_unit_test(extreme_balls_are_closed_too),
        cmocka_unit_test(both_paths_give_the_same_bits),
        cmocka_unit_test(the_widest_grid_works),
        cmocka_unit_test(cubes_and_midpoints_are_found_again),
        cmocka_unit_test(failures_say_why),
    };
    mesher = mesher_create(MESHER_FASTEST);
    portable = mesher_create(MESHER_PORTABLE);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    mesher_destroy(mesher);
    mesher_destroy(portable);
    return failed;
}
