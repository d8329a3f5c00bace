#include "edit/metaballs.h"
#include "support/check.h"
#include "support/scene.h"

TEST(limbs_never_grow_in_one_spot) {
    Shape shape;
    kind_shape(BLOB_GRAZER, &shape);
    int first = shape.count;
    for (int i = 0; i < 10; i++)
        assert_true(metaballs_grow(&shape, GROWTH_LIMB, true) >= 0);
    for (int i = first; i < shape.count; i++)
        for (int j = first; j < i; j++)
            assert_true(vec3_distance(shape.balls[i].at, shape.balls[j].at) > 0.1);
}

TEST(a_mirror_keeps_twins_alike_and_one_ball_always_stays) {
    Shape shape = {.threshold = DEFAULT_THRESHOLD};
    metaballs_add(&shape, (Metaball){{0, 0.4, 0}, 0.5, 1}, true);
    int arm = metaballs_add(&shape, (Metaball){{0.4, 0.4, 0}, 0.3, 1}, true);
    metaballs_set(&shape, arm, (Metaball){{0.6, 0.7, 0.1}, 0.2, -1}, true);
    assert_int_equal(metaballs_twin(&shape, arm), 2);
    assert_near(shape.balls[2].weight, -1, 0);
    assert_true(metaballs_delete(&shape, arm, true));
    assert_int_equal(shape.count, 1);
    assert_false(metaballs_delete(&shape, 0, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limbs_never_grow_in_one_spot),
        cmocka_unit_test(a_mirror_keeps_twins_alike_and_one_ball_always_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
