// The build routes this program's calls of the allocator through the counters below.
#include "arcade/bot.h"
#include "blob/mesher.h"
#include "support/check.h"
#include "support/mixed_level.h"
#include "support/scene.h"

static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *items, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *items, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *items, size_t size) {
    allocations++;
    return __real_realloc(items, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

TEST(a_tick_allocates_nothing) {
    Setup *setup = setup_of("tiles: [4, 2]\ntee: {at: [1, 4], velocity: [7, 0]}\ncup: {at: [15, 1]}\nrails: true\n"
                            "coins: [[2, 4]]\nblobs: [{kind: splitter, at: [4, 4]}, {kind: bomber, at: [9, 4]}]");
    assert_true(allocations > 0);
    allocations = 0;
    setup_roll(setup, 30);
    assert_true(setup->state->popped >= 2);
    assert_int_equal(allocations, 0);
    setup_free(setup);
}

TEST(nor_does_one_with_every_thing) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 20; i++) {
        Level level = mixed_level(&random, true);
        Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
        Attempt *attempt = attempt_create(playfield);
        allocations = 0;
        attempt_finish(attempt);
        assert_int_equal(allocations, 0);
        attempt_destroy(attempt);
        playfield_destroy(playfield);
        level_free(&level);
    }
}

TEST(nor_does_one_of_arcade) {
    Arcade *arcade = arcade_create(1, RULES_VERSION);
    Bot bot = {.kind = BOT_SKILLED};
    allocations = 0;
    while (arcade->phase == ARCADE_ROLLING)
        arcade_tick(arcade, arcade_bot_steer(&bot, arcade));
    assert_int_equal(allocations, 0);
    arcade_destroy(arcade);
}

TEST(nor_a_warm_mesher) {
    Mesher *mesher = mesher_create(MESHER_FASTEST);
    Shape shape;
    kind_shape(BLOB_HUNTER, &shape);
    mesher_run(mesher, &shape, 0.03);
    allocations = 0;
    assert_true(mesher_run(mesher, &shape, 0.04).triangle_count > 0);
    assert_int_equal(allocations, 0);
    mesher_destroy(mesher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_allocates_nothing),
        cmocka_unit_test(nor_does_one_with_every_thing),
        cmocka_unit_test(nor_does_one_of_arcade),
        cmocka_unit_test(nor_a_warm_mesher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
