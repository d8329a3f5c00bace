#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "edit/heights.h"
#include "edit/history.h"
#include "edit/metaballs.h"
#include "edit/things.h"
#include "edit/tiles.h"
#include "ground/surface.h"
#include "level/write.h"
#include "support/check.h"
#include "support/scene.h"

static uint64_t checksum_of(const Level *level) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(&level->solution, level->ranges, &attempt->ground);
    attempt_restart(attempt);
    attempt_finish(attempt);
    uint64_t checksum = attempt_checksum(attempt);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return checksum;
}

static void edit_at_random(Level *level, Random *random) {
    static const char *const NAMES[] = {"a: \"b\" #c", "two\nlines", "../../x", "丘 %s", "null", " - "};
    const Lattice *lattice = &level->lattice;
    Vec2 place = {random_real(random, -1, lattice->wide * lattice->tile_size + 1), 0}, shift;
    place.z = random_real(random, -1, lattice->deep * lattice->tile_size + 1);
    Point point = lattice_point(lattice, random_int(random, 0, lattice_count(lattice) - 1));
    int pick = random_int(random, 0, 599);
    Thing thing = {(ThingKind)(pick % 6 + 1), pick / 6 % 2, pick / 12 % 2};
    double amount = random_real(random, -0.8, 0.8);
    switch (random_int(random, 0, 11)) {
    case 0:
    case 1:
        tiles_set(level, (Tile){(int)floor(place.x / lattice->tile_size), (int)floor(place.z / lattice->tile_size)},
                  pick % 3, &shift);
        break;
    case 2:
        pick % 2 ? tiles_set_degree(level, 3 + pick / 2 % 6) : tiles_set_size(level, 2 + pick % 7 * 0.3);
        break;
    case 3:
        heights_move_point(level, point, amount);
        break;
    case 4:
        heights_brush(level, (Brush){(BrushKind)(pick % 3), place, 3, fabs(amount), amount});
        break;
    case 5:
        heights_paint_range(level, place, 2, (Range){-100 * (pick % 5), 100 * (pick % 70)});
        break;
    case 6:
        thing_add(level, thing.kind, pick / 24 % 3, place);
        break;
    case 7:
        thing_move(level, thing, place);
        break;
    case 8:
        thing_delete(level, thing);
        break;
    case 9:
        thing_extend_path(level, thing.index, place);
        break;
    case 10:
        moves_add(&level->solution, (Move){point, pick % 40});
        level->has_solution = true;
        break;
    default:
        free(level->name);
        level->name = string_copy(NAMES[pick % COUNT_OF(NAMES)]);
    }
}

TEST(any_run_of_edits_saves_loads_plays_the_same_and_undoes_to_the_start) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(seed, 0);
        Level level = tiles_new_level();
        level.time_limit = 2;
        uint64_t first = checksum_of(&level);
        History history = {0};
        Text text = {0}, again = {0};
        for (int step = 0; step < 50; step++, edit_at_random(&level, &random)) {
            text_clear(&text);
            level_write(&level, &text);
            history_record(&history, text.bytes);
            Level loaded = level_of(text.bytes);
            assert_string_equal(loaded.name, level.name);
            assert_int_equal(checksum_of(&loaded), checksum_of(&level));
            text_clear(&again);
            level_write(&loaded, &again);
            assert_string_equal(again.bytes, text.bytes);
            level_free(&loaded);
        }
        level_free(&level);
        while (history_undo(&history))
            continue;
        level = level_of(history_text(&history));
        assert_int_equal(checksum_of(&level), first);
        while (history_redo(&history))
            continue;
        assert_string_equal(history_text(&history), text.bytes);
        level_free(&level);
        history_free(&history);
        text_free(&text);
        text_free(&again);
    }
}

#define SLOPE "tiles: XX\nheights: [[2, 1, 0.5], [1, 1, 0]]\ntee: {at: [1, 2]}\ncup: {at: [7, 2]}\ncoins: [[6, 1]]\n"

TEST(growing_the_map_or_the_degree_keeps_the_ground_under_everything) {
    Level level = level_of(SLOPE);
    double height = surface_height(&level.lattice, level.tees[0].at);
    Vec2 shift;
    assert_true(tiles_set(&level, (Tile){-1, -1}, true, &shift));
    assert_near(level.tees[0].at.x, 5, 0);
    assert_near(level.coins[0].z, 5, 0);
    assert_near(surface_height(&level.lattice, level.tees[0].at), height, 0.002);
    assert_true(tiles_set_degree(&level, 5));
    assert_near(surface_height(&level.lattice, level.tees[0].at), height, 0.002);
    level_free(&level);
}

TEST(taking_a_tile_takes_its_coin_but_never_the_cup_or_the_last_tile) {
    Level level = level_of(SLOPE);
    Vec2 shift, place;
    assert_true(tiles_set(&level, (Tile){1, 0}, false, &shift));
    assert_false(thing_place(&level, (Thing){THING_COIN, 0, 0}, &place));
    assert_true(lattice_covers(&level.lattice, level.cups[0].at));
    assert_false(tiles_set(&level, (Tile){0, 0}, false, &shift));
    level_free(&level);
}

TEST(a_small_edit_changes_one_line_and_keeps_the_comment) {
    Level level = level_of("# Mine.\n" SLOPE);
    heights_move_point(&level, (Point){2, 1}, 0.3);
    Text before = {0}, after = {0};
    level_write(&level, &before);
    heights_move_point(&level, (Point){6, 2}, 0.25);
    level_write(&level, &after);
    assert_memory_equal(after.bytes, "# Mine.\n", 8);
    int changed = 0;
    for (const char *a = before.bytes, *b = after.bytes; *a; a += strcspn(a, "\n") + 1, b += strcspn(b, "\n") + 1)
        changed += strncmp(a, b, strcspn(a, "\n") + 1) != 0;
    assert_int_equal(changed, 1);
    text_free(&before);
    text_free(&after);
    level_free(&level);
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
        cmocka_unit_test(any_run_of_edits_saves_loads_plays_the_same_and_undoes_to_the_start),
        cmocka_unit_test(growing_the_map_or_the_degree_keeps_the_ground_under_everything),
        cmocka_unit_test(taking_a_tile_takes_its_coin_but_never_the_cup_or_the_last_tile),
        cmocka_unit_test(a_small_edit_changes_one_line_and_keeps_the_comment),
        cmocka_unit_test(a_mirror_keeps_twins_alike_and_one_ball_always_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
