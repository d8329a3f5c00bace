#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/turn.h"
#include "edit/clipping.h"
#include "edit/curves.h"
#include "edit/heights.h"
#include "edit/history.h"
#include "edit/ponds.h"
#include "edit/revision.h"
#include "edit/tiles.h"
#include "ground/surface.h"
#include "level/level_fields.h"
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

static Vec3 last_place_of(const Level *level) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    attempt_finish(attempt);
    Vec3 place = attempt->state.balls[0].at;
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return place;
}

static Vec2 any_place(const Level *level, Random *random) {
    const Lattice *lattice = &level->lattice;
    Vec2 place = {random_real(random, -1, lattice->wide * lattice->tile_size + 1), 0};
    place.z = random_real(random, -1, lattice->deep * lattice->tile_size + 1);
    return place_snapped(place, FINEST_GRID);
}

static void select_at_random(Selection *selection, const Level *level, Random *random) {
    selection_clear(selection);
    for (Thing thing = NO_THING; thing_next(level, &thing);)
        selection_set(selection, thing, random_int(random, 0, 7) == 0);
}

static Part any_part(const Level *level, Random *random) {
    Part chosen = NO_PART;
    int seen = 0;
    for (Thing thing = NO_THING; thing_next(level, &thing);)
        for (Part part = part_whole(thing); part_next(level, &part);)
            if (random_int(random, 0, seen++) == 0)
                chosen = part;
    return chosen;
}

static void edit_the_ground(Level *level, Random *random) {
    const Lattice *lattice = &level->lattice;
    Vec2 place = any_place(level, random);
    Vec2 shift;
    Point point = lattice_point(lattice, random_int(random, 0, lattice_count(lattice) - 1));
    int pick = random_int(random, 0, 599);
    double amount = random_real(random, -0.8, 0.8);
    switch (random_int(random, 0, 6)) {
    case 0:
        tiles_set(level, (Tile){(int)floor(place.x / lattice->tile_size), (int)floor(place.z / lattice->tile_size)},
                  pick % 3, &shift);
        break;
    case 1:
        tiles_set_degree(level, 3 + pick % 2);
        break;
    case 2:
        tiles_set_size(level, 2 + pick % 7 * 0.25);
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
    default:
        moves_add(&level->solution, (Move){point, pick % 40});
        level->has_solution = true;
    }
}

static void draw_a_curve(Level *level, Thing thing, Random *random) {
    Vec2 places[5];
    for (int i = 0; i < COUNT_OF(places); i++)
        places[i] = any_place(level, random);
    if (thing_field_of_type(thing, FIELD_PLACES))
        curve_set(level, thing, (Places){places, COUNT_OF(places)}, random_int(random, 0, 1));
}

static void edit_a_thing(Level *level, Random *random) {
    Part part = any_part(level, random);
    switch (random_int(random, 0, 6)) {
    case 0:
    case 1:
        thing_add(level, (ThingType)random_int(random, 0, THING_TYPE_COUNT - 1), any_place(level, random));
        things_settle(level); // a switch may have found no door
        break;
    case 2:
        part_move(level, part, any_place(level, random));
        break;
    case 3:
        curve_bend(level, part.thing, random_int(random, 0, 2));
        break;
    case 4:
        curve_remove_place(level, part);
        break;
    case 5:
        curve_round_off(level, part.thing);
        break;
    default:
        draw_a_curve(level, part.thing, random);
    }
}

static void edit_a_selection(Level *level, Random *random) {
    static Selection selection;
    select_at_random(&selection, level, random);
    Vec2 place = any_place(level, random);
    Places start = selection_places(&selection, level);
    Text text = {0};
    Pasted pasted;
    Error error;
    switch (random_int(random, 0, 4)) {
    case 0:
        selection_move(&selection, level, start, vec2_scale(place, 0.1));
        break;
    case 1:
        selection_mirror(&selection, level, (Mirror)random_int(random, 0, 1), selection_middle(&selection, level));
        break;
    case 2:
        selection_snap(&selection, level, 0.5);
        break;
    case 3:
        selection_delete(&selection, level);
        break;
    default:
        clipping_write(&selection, level, &text);
        if (text.length > 0)
            assert_true(clipping_paste(text.bytes, level, &place, 0.25, &selection, &pasted, &error));
    }
    text_free(&text);
    free(start.items);
}

static void edit_at_random(Level *level, Random *random) {
    static const char *const NAMES[] = {"a: \"b\" #c", "two\nlines", "../../x", "丘 %s", "null", " - "};
    int pick = random_int(random, 0, 9);
    if (pick < 2) {
        edit_the_ground(level, random);
    } else if (pick < 6) {
        edit_a_thing(level, random);
    } else if (pick < 9) {
        edit_a_selection(level, random);
    } else {
        free(level->name);
        level->name = string_copy(NAMES[random_int(random, 0, COUNT_OF(NAMES) - 1)]);
    }
}

enum { COMMENTS = 12 };
static const char COMMENTED[] =
    "# note 0.\nname: Everything # note 1.\ntime_limit: 1\ndegree: 3\ntile_size: 3\n# note 2.\ntiles: [4, 3]\n"
    "tees: # note 3.\n  - {at: [1.50, 2], velocity: [3, 0]}\n  - at: [1, 6] # note 4.\n    delay: 0.5\n"
    "cup: {at: [10, 6]}\nbeacons:\n  # note 5.\n  - {at: [6, 3], ball: 2}\ncoins: [[2, 2], [3, 3]] # note 6.\n"
    "walls:\n  - {from: [9, 0], to: [9, 8], door: red} # note 7.\n"
    "  - {from: [6, 0], to: [6, 3], slide: [0, 4], period: 4}\n\n# note 8.\nswitches: [{at: [3, 4], door: red}]\n"
    "spinners: [{at: [8, 4], period: 4}]\nswells: [{point: [6, 3], by: 0.5, period: 3}] # note 9.\n"
    "surfaces:\n  - {kind: sand, at: [8, 6], radius: 1.5}\npipes: [{from: [6, 7], to: [10, 1]}]\n"
    "blobs:\n  - kind: grazer # note 10.\n    at: [4, 7]\n    path: [[5, 8], [3, 8]]\n"
    "outline: [[-1, -1], [13, -1], [13, 10], [-1, 10]]\n# note 11.\n";

static void assert_has_every_comment(const char *text) {
    for (int i = 0; i < COMMENTS; i++) {
        char comment[32];
        snprintf(comment, sizeof comment, "# note %d.", i);
        if (!strstr(text, comment))
            fail_msg("'%s' is gone from:\n%s", comment, text);
    }
}

TEST(any_run_of_edits_and_undos_keeps_every_comment_and_plays_as_the_editors_level) {
    for (uint64_t seed = 0; seed < 16; seed++) {
        Random random = random_stream(seed, 0);
        Level level = level_of(COMMENTED);
        History history = {0};
        history_record(&history, COMMENTED);
        Text text = {0};
        for (int step = 0; step < 40; step++) {
            edit_at_random(&level, &random);
            assert_true(things_are_sound(&level, NULL));
            text_clear(&text);
            revision_next(COMMENTED, history_text(&history), &level, &text);
            history_record(&history, text.bytes);
            assert_has_every_comment(text.bytes);
            Level loaded = level_of(text.bytes);
            assert_string_equal(loaded.name, level.name);
            assert_int_equal(checksum_of(&loaded), checksum_of(&level));
            level_free(&loaded);
            if (step % 7 == 6)
                history_undo(&history);
            level_free(&level);
            level = level_of(history_text(&history));
        }
        while (history_undo(&history))
            continue;
        assert_string_equal(history_text(&history), COMMENTED);
        level_free(&level);
        history_free(&history);
        text_free(&text);
    }
}

TEST(moving_a_thing_and_moving_it_back_gives_the_saved_text) {
    Level level = level_of(COMMENTED);
    Part tee = {{THING_TEE, 0}, thing_field((Thing){THING_TEE, 0}, "at"), 0};
    Text there = {0};
    Text back = {0};
    assert_true(part_move(&level, tee, (Vec2){2, 3}));
    revision_next(COMMENTED, COMMENTED, &level, &there);
    assert_true(part_move(&level, tee, (Vec2){1.5, 2}));
    revision_next(COMMENTED, there.bytes, &level, &back);
    assert_string_equal(back.bytes, COMMENTED);
    text_free(&there);
    text_free(&back);
    level_free(&level);
}

TEST(what_depends_on_a_thing_follows_its_going_and_its_name) {
    static Selection selection;
    Level level = level_of(COMMENTED);
    Thing door = {THING_WALL, 0};
    thing_set_field(&level, door, thing_field(door, "door"), &(Wall){.door = "gate"});
    assert_string_equal(level.switches[0].door, "gate");
    selection_set(&selection, door, true);
    selection_set(&selection, (Thing){THING_TEE, 0}, true);
    selection_set(&selection, (Thing){THING_CUP, 0}, true);
    assert_true(selection_delete(&selection, &level));
    assert_int_equal(level.switch_count, 0);
    assert_int_equal(level.beacons[0].ball, 1);
    assert_int_equal(level.cup_count, 1);
    level_free(&level);
}

TEST(a_mirrored_hole_plays_as_the_mirror_image) {
    static Selection all;
    const char *text = "tiles: [3, 2]\ntime_limit: 3\ntee: {at: [1, 3], velocity: [4, 0.3]}\ncup: {at: [11, 7]}\n"
                       "spinners: [{at: [6, 4], arms: 3, period: 3, phase: 0.1}]\n";
    for (Mirror mirror = MIRROR_EAST_WEST; mirror <= MIRROR_NORTH_SOUTH; mirror++) {
        Level level = level_of(text);
        Vec3 end = last_place_of(&level);
        selection_add_all(&all, &level);
        assert_true(selection_mirror(&all, &level, mirror, (Vec2){6, 4}));
        Vec3 image = last_place_of(&level);
        assert_near(image.x, mirror == MIRROR_EAST_WEST ? 12 - end.x : end.x, 1e-3);
        assert_near(image.z, mirror == MIRROR_EAST_WEST ? end.z : 8 - end.z, 1e-3);
        level_free(&level);
    }
}

TEST(things_paste_into_another_level_as_far_as_it_has_ground) {
    static Selection selection;
    Level from = level_of(COMMENTED);
    Level to = level_of("tiles: [2, 2]\ntee: {at: [1, 1]}\ncup: {at: [7, 7]}\n");
    Text text = {0};
    selection_add_all(&selection, &from);
    int count = selection_count(&selection, &from);
    clipping_write(&selection, &from, &text);
    Pasted pasted;
    Error error;
    assert_false(clipping_paste("a shopping list", &to, NULL, 1, &selection, &pasted, &error));
    assert_true(clipping_paste(text.bytes, &to, NULL, 1, &selection, &pasted, &error));
    assert_int_equal(pasted.left_out, 2); // the cup and the pipe reach x = 10
    assert_int_equal(pasted.added, count - 2);
    assert_int_equal(to.blobs[0].path.count, 2);
    assert_false(selection_has(&selection, (Thing){THING_TEE, 0}));
    text_free(&text);
    level_free(&from);
    level_free(&to);
}

TEST(a_dug_pond_is_mostly_under_water) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, 0);
        Level level = tiles_new_level();
        Area pond = {.kind = SURFACE_POND, .at = {random_real(&random, 4, 14), 0}};
        pond.at.z = random_real(&random, 4, 8);
        pond.radius = random_real(&random, 1.5, 3);
        assert_true(pond_is_dry(&level, &pond));
        pond_dig(&level, &pond);
        assert_false(pond_is_dry(&level, &pond));
        int wet = 0;
        for (int i = 0; i < 100; i++) { // spread evenly over the disc
            Vec2 place = vec2_add_scaled(pond.at, turn_direction(0.382 * i), pond.radius * sqrt((i + 0.5) / 100));
            wet += surface_height(&level.lattice, place) < pond.level;
        }
        assert_in_range(wet, 55, 100);
        level_free(&level);
    }
}

#define SLOPE_WITH_PONDS                                                                                               \
    "tiles: [8, 3]\ntee: {at: [1, 1]}\ncup: {at: [31, 1]}\n"                                                           \
    "heights: [[8, 7, 6, 5, 4, 3, 2, 1, 0], [8, 7, 6, 5, 4, 3, 2, 1, 0], [8, 7, 6, 5, 4, 3, 2, 1, 0],"                 \
    " [8, 7, 6, 5, 4, 3, 2, 1, 0]]\n"                                                                                  \
    "surfaces: [{kind: pond, at: [10, 6], radius: 1.5, level: 0}, {kind: pond, at: [27, 6], radius: 1.5, level: 0}]\n"

TEST(a_dug_pond_takes_its_bed_along_and_any_other_leaves_the_ground_alone) {
    const Vec2 first = {10, 6}, second = {18, 6};
    Level plain = level_of(SLOPE_WITH_PONDS), dug = level_copy(&plain), level = level_copy(&plain);
    level.surfaces[0].at = second;
    ponds_carry_beds(&level, &plain);
    assert_near(surface_height(&level.lattice, second), surface_height(&plain.lattice, second), 0);
    level_free(&level);

    pond_dig(&dug, &dug.surfaces[0]);
    pond_dig(&dug, &dug.surfaces[1]);
    level = level_copy(&dug);
    level.surfaces[0].at = second;
    ponds_carry_beds(&level, &dug);
    assert_near(surface_height(&level.lattice, first), surface_height(&plain.lattice, first), 0.01);
    assert_near(level.surfaces[0].level, dug.surfaces[0].level - 2, 0.05);
    assert_false(pond_is_dry(&level, &level.surfaces[0]));
    assert_false(pond_is_dry(&level, &level.surfaces[1]));
    level_free(&level);

    level = level_copy(&dug);
    assert_true(thing_delete(&level, (Thing){THING_SURFACE, 0}));
    ponds_carry_beds(&level, &dug);
    assert_near(surface_height(&level.lattice, first), surface_height(&plain.lattice, first), 0.01);
    assert_false(pond_is_dry(&level, &level.surfaces[0]));
    level_free(&level);
    level_free(&dug);
    level_free(&plain);
}

TEST(the_two_routes_of_a_rush_course_are_edited_apart_and_follow_the_map) {
    Level level = level_of("tiles: XX\ntee: {at: [1, 2]}\ncup: {at: [7, 2]}\n"
                           "rush: {gold: 5, route: [[2, 1], [5, 1]], safe_route: [[2, 3], [5, 3]]}\n");
    Vec2 shift;
    assert_true(tiles_set(&level, (Tile){-1, 0}, true, &shift));
    assert_near(level.rush.safe_route.items[1].x, 9, 0);
    Places middles = curve_middles(&level, thing_of_level(&RUSH_FIELDS));
    assert_int_equal(middles.count, 1);
    free(middles.items);
    level_free(&level);
}

TEST(corners_that_an_outline_leaves_without_ground_are_fixed) {
    Level level = tiles_new_level();
    Vec2 places[] = {{0, 0}, {9, -1}, {18, 0}, {18, 8}, {9, 7}, {0, 7}};
    assert_true(curve_set(&level, thing_of_level(&EDGE_FIELDS), (Places){places, COUNT_OF(places)}, true));
    heights_fix_corners_off_ground(&level);
    assert_true(range_is_fixed(level.ranges[lattice_index(&level.lattice, (Point){9, 9})]));
    assert_false(range_is_fixed(level.ranges[lattice_index(&level.lattice, (Point){9, 6})]));
    level_free(&level);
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
    Vec2 shift;
    assert_true(tiles_set(&level, (Tile){1, 0}, false, &shift));
    assert_int_equal(level.coin_count, 0);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_and_undos_keeps_every_comment_and_plays_as_the_editors_level),
        cmocka_unit_test(moving_a_thing_and_moving_it_back_gives_the_saved_text),
        cmocka_unit_test(what_depends_on_a_thing_follows_its_going_and_its_name),
        cmocka_unit_test(a_mirrored_hole_plays_as_the_mirror_image),
        cmocka_unit_test(things_paste_into_another_level_as_far_as_it_has_ground),
        cmocka_unit_test(a_dug_pond_is_mostly_under_water),
        cmocka_unit_test(a_dug_pond_takes_its_bed_along_and_any_other_leaves_the_ground_alone),
        cmocka_unit_test(the_two_routes_of_a_rush_course_are_edited_apart_and_follow_the_map),
        cmocka_unit_test(corners_that_an_outline_leaves_without_ground_are_fixed),
        cmocka_unit_test(growing_the_map_or_the_degree_keeps_the_ground_under_everything),
        cmocka_unit_test(taking_a_tile_takes_its_coin_but_never_the_cup_or_the_last_tile),
        cmocka_unit_test(a_small_edit_changes_one_line_and_keeps_the_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
