// Surfaces, pipes, curves and machines, one at a time.
#include "base/turn.h"
#include "ground/edges.h"
#include "ground/surface.h"
#include "support/check.h"
#include "support/scene.h"

#define GROUND "tiles: [4, 2]\ncup: {at: [7.3, 4.7]}\n"
#define LAWN(speed) GROUND "physics: {rolling_resistance: 0}\ntee: {at: [1, 4], velocity: [" #speed ", 0]}\n"
#define RING "[[11, 4], [10.121, 6.121], [8, 7], [5.879, 6.121], [5, 4], [5.879, 1.879], [8, 1], [10.121, 1.879]]"

static const Ball *ball_of(const Setup *setup) {
    return &setup->state->balls[0];
}

static void roll_to(Setup *setup, double x) {
    while (ball_of(setup)->at.x < x && setup->state->outcome == OUTCOME_NONE)
        setup_tick(setup);
}

TEST(our_sine_is_the_c_librarys_to_the_last_few_bits) {
    for (int i = -500; i <= 500; i++) {
        assert_near(turn_direction(i * 0.0037).x, cos(2 * PI * i * 0.0037), 1e-14);
        assert_near(turn_direction(i * 0.0037).z, sin(2 * PI * i * 0.0037), 1e-14);
    }
}

TEST(the_sizes_that_are_drawn_are_those_of_the_newest_rules) {
    const Rules *rules = rules_of(RULES_VERSION);
    const double pairs[][2] = {
        {rules->ball_radius, BALL_RADIUS}, {rules->top_speed, TOP_SPEED},    {rules->cup_radius, CUP_RADIUS},
        {rules->wall_height, WALL_HEIGHT}, {rules->coin_hover, COIN_HOVER},  {rules->wall_half_width, WALL_HALF_WIDTH},
        {rules->blob_radius, BLOB_RADIUS}, {rules->pipe_reach, PIPE_RADIUS}, {rules->switch_reach, SWITCH_RADIUS}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_near(pairs[i][0], pairs[i][1], 0);
}

TEST(sand_slows_and_the_last_surface_wins) {
    Setup *setup = setup_of(LAWN(6) "surfaces: [{kind: sand, outline: [[4, 0], [10, 0], [10, 8], [4, 8]]},\n"
                                    "  {kind: ice, at: [7, 4], radius: 1}]");
    roll_to(setup, 11);
    assert_near(square(setup_speed(setup)), 36 - 2 * 0.25 * 9.81 * 4, 0.3);
    setup_free(setup);
}

TEST(a_pond_drowns_balls_and_blobs_within_it_alone) {
    Setup *setup = setup_of(LAWN(3) "surfaces: [{kind: pond, at: [9, 4], radius: 1, level: 0.4}]\n"
                                    "blobs: [{kind: grazer, at: [9, 5.5], path: [[9, 4]]}]");
    assert_int_equal(setup_until(setup, EVENT_POP).cause, POP_DROWNED);
    assert_int_equal(setup_until(setup, EVENT_END).outcome, OUTCOME_DROWNED);
    assert_near(ball_of(setup)->at.x, 8, 0.02);
    setup_free(setup);
}

TEST(a_blob_slides_off_gently_sloping_ice) {
    Setup *setup = setup_of(LAWN(0.1) "heights: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, -0.2, -0.2]]\n"
                                      "surfaces: [{kind: ice, at: [14, 7], radius: 2}]\n"
                                      "blobs: [{kind: grazer, at: [14, 7], hits: 3}]");
    assert_int_equal(setup_until(setup, EVENT_POP).cause, POP_FELL);
    setup_free(setup);
}

TEST(a_pipe_forgets_error_and_two_may_share_their_ends) {
    Setup *setup =
        setup_of(LAWN(39) "pipes: [{from: [5, 4.3], to: [12, 1], velocity: [0, 2]}, {from: [12, 1], to: [5, 4.3]}]");
    setup_until(setup, EVENT_PIPE_IN);
    int entered = setup->state->tick;
    Event out = setup_until(setup, EVENT_PIPE_OUT);
    assert_int_equal(setup->state->tick - entered, TICKS_PER_SECOND / 2);
    assert_near(vec3_distance(out.at, (Vec3){12, BALL_RADIUS, 1}) + vec3_distance(out.velocity, (Vec3){0, 0, 2}), 0,
                1e-9);
    setup_roll(setup, 2);
    assert_int_equal(setup->seen[EVENT_PIPE_IN], 1);
    setup_free(setup);
}

TEST(a_ball_follows_a_curved_rail_without_rattling) {
    Setup *setup = setup_of(GROUND "physics: {rolling_resistance: 0}\ntee: {at: [8, 1.215], velocity: [4, 0]}\n"
                                   "rails: true\noutline: " RING);
    setup_roll(setup, 1);
    for (int knocks = setup->seen[EVENT_WALL]; setup->state->tick < 1200; setup_tick(setup)) {
        assert_near(vec2_distance(vec3_on_map(ball_of(setup)->at), (Vec2){8, 4}), 2.79, 0.01);
        assert_int_equal(setup->seen[EVENT_WALL], knocks);
    }
    assert_between(setup_speed(setup), 3.7, 4);
    setup_free(setup);
}

TEST(the_edges_of_a_trimmed_island_close_round_its_ground) {
    Level level = level_of("tiles: [XXX., XXXX]\ntee: {at: [6, 4]}\ncup: {at: [8, 4]}\n"
                           "outline: [[-1, 4], [8, -1], [15, 3], [8, 7]]");
    Segments edges = island_edges(&level.lattice);
    Vec2 round_trip = {0, 0};
    for (const Segment *edge = edges.items; edge < edges.items + edges.count; edge++) {
        Vec2 along = vec2_sub(edge->to, edge->from);
        Vec2 middle = vec2_add_scaled(edge->from, along, 0.5);
        Vec2 right = vec2_unit((Vec2){-along.z, along.x});
        assert_true(lattice_covers(&level.lattice, vec2_add_scaled(middle, right, 1e-5)));
        assert_false(lattice_covers(&level.lattice, vec2_add_scaled(middle, right, -1e-5)));
        round_trip = vec2_add(round_trip, along);
    }
    assert_near(vec2_length(round_trip), 0, 1e-9);
    segments_free(&edges);
    level_free(&level);
}

TEST(a_machine_wakes_a_resting_ball) {
    const char *const levels[] = {LAWN(0) "spinners: [{at: [1, 3], arms: 1, period: 4}]",
                                  LAWN(0) "walls: [{from: [0.5, 2], to: [3, 2], slide: [0, 3], period: 4}]",
                                  LAWN(0) "swells: [{point: [4, 4], by: 1, period: 4}]",
                                  LAWN(0) "blobs: [{kind: mole, at: [8, 4.5], path: [[0, 4.5]], speed: 4}]"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Setup *setup = setup_of(levels[i]);
        setup_roll(setup, 3);
        assert_true(vec2_distance(vec3_on_map(ball_of(setup)->at), (Vec2){1, 4}) > 0.3);
        assert_near(attempt_result(setup->attempt).spent, 0, 0);
        setup_free(setup);
    }
    Setup *setup =
        setup_of(LAWN(0) "spinners: [{at: [12, 3], period: 4}]\nswells: [{point: [12, 4], by: 1, period: 4}]");
    setup_tick(setup);
    assert_int_equal(setup->state->outcome, OUTCOME_STOPPED);
    setup_free(setup);
}

TEST(a_sliding_wall_passes_over_a_ball_that_it_pins) {
    Setup *setup = setup_of(LAWN(0) "rails: true\nwalls: [{from: [2, 2], to: [2, 6], slide: [-2.5, 0], period: 6}]");
    bool passed = false;
    for (; setup->state->tick < 720; setup_tick(setup)) {
        assert_between(ball_of(setup)->at.x, 0.2, 2);
        assert_between(setup_speed(setup), 0, 2.5);
        passed = passed || ball_of(setup)->under == 0;
    }
    assert_true(passed);
    setup_free(setup);
}

TEST(a_door_opens_for_a_time_and_never_shuts_on_a_ball) {
    Setup *setup = setup_of(LAWN(1) "walls: [{from: [4, 0], to: [4, 8], door: Red}]\n"
                                    "switches: [{at: [2, 4], door: red, seconds: 1.5}]");
    setup_until(setup, EVENT_DOOR);
    assert_true(setup->state->doors[0].is_open);
    setup_until(setup, EVENT_DOOR);
    assert_false(setup->state->doors[0].is_open);
    assert_near(ball_of(setup)->at.x, 4.21, 0.01);
    assert_int_equal(setup->seen[EVENT_WALL], 0);
    setup_free(setup);
}

TEST(a_mound_is_glued_and_sinks_without_trace) {
    Setup *setup = setup_of(
        LAWN(1) "range: [0, 0]\nblobs: [{kind: mole, at: [10, 3], path: [[3, 5.3]]}, {kind: bomber, at: [5, 4]}]");
    const Lattice *lattice = &setup->attempt->ground.lattice;
    assert_between(surface_height(lattice, (Vec2){10, 3}), 0.35, 0.6);
    for (; setup->seen[EVENT_POP] == 0; setup_tick(setup)) {
        Lattice glued = lattice_copy(lattice);
        lattice_glue(&glued);
        for (int i = 0; i < lattice_count(lattice); i++)
            assert_near(glued.heights[i], lattice->heights[i], 1e-12);
        lattice_free(&glued);
    }
    setup_roll(setup, 0.3);
    assert_int_equal(setup->state->popped, 2);
    for (int i = 0; i < lattice_count(lattice); i++)
        assert_near(lattice->heights[i], 0, 0);
    setup_free(setup);
}

TEST(a_looping_blob_walks_on_to_where_it_began) {
    Setup *setup = setup_of(LAWN(0.1) "blobs: [{kind: grazer, at: [10, 2], path: [[13, 2], [13, 6]], loop: true}]");
    setup_roll(setup, 3 + 4 + 2.5);
    assert_near(vec2_distance(vec3_on_map(setup->state->blobs[0].at), (Vec2){11.5, 4}), 0, 0.1);
    setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_sine_is_the_c_librarys_to_the_last_few_bits),
        cmocka_unit_test(the_sizes_that_are_drawn_are_those_of_the_newest_rules),
        cmocka_unit_test(sand_slows_and_the_last_surface_wins),
        cmocka_unit_test(a_pond_drowns_balls_and_blobs_within_it_alone),
        cmocka_unit_test(a_blob_slides_off_gently_sloping_ice),
        cmocka_unit_test(a_pipe_forgets_error_and_two_may_share_their_ends),
        cmocka_unit_test(a_ball_follows_a_curved_rail_without_rattling),
        cmocka_unit_test(the_edges_of_a_trimmed_island_close_round_its_ground),
        cmocka_unit_test(a_machine_wakes_a_resting_ball),
        cmocka_unit_test(a_sliding_wall_passes_over_a_ball_that_it_pins),
        cmocka_unit_test(a_door_opens_for_a_time_and_never_shuts_on_a_ball),
        cmocka_unit_test(a_mound_is_glued_and_sinks_without_trace),
        cmocka_unit_test(a_looping_blob_walks_on_to_where_it_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
