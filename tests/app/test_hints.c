// Hints as the puzzle screen gives them, stage by stage.
#include "base/random.h"
#include "campaign/campaign.h"
#include "ground/handle.h"
#include "level/read.h"
#include "screens/puzzle/hints.h"
#include "sim/roll.h"
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

#define SLOPE                                                                                                          \
    "tiles: XXX\nheights: [[0.4, 0.26, 0.12, 0], [0.4, 0.26, 0.12, 0]]\nrange: [0, 0]\n"                               \
    "tee: {at: [1, 2], velocity: [2, 0]}\ncup: {at: [10.8, 2.9]}\n"

static const Point KNOB = {6, 1};

static Setup *hole_with(double most, double solution, const char *more) {
    char text[512];
    snprintf(text, sizeof text,
             SLOPE "handles: [{point: [6, 1], range: [0, %.2f]}]\nsolution: [{point: [6, 1], by: %.2f}]\n%s", most,
             solution, more);
    return setup_of(text);
}

static HintStage settle(Hints *hints, const Setup *setup, bool asks) {
    Result roll = roll_offsets(setup->playfield, setup->attempt->ground.offsets);
    HintSubject subject = {setup->attempt, &roll};
    if (asks)
        hints_ask(hints, subject);
    do
        hints_update(hints, subject);
    while (hints->stage == HINT_THINKING);
    return hints->stage;
}

static double least_win(void) {
    Setup *setup = hole_with(0.6, 0.6, "");
    int centimetres = 0;
    for (; !roll_offsets(setup->playfield, setup->attempt->ground.offsets).won; centimetres++)
        setup_move(setup, KNOB, 0.01);
    setup_free(setup);
    return centimetres / 100.0;
}

// With a range that ends where winning begins, a centimetre short of the goal loses.
TEST(a_hint_says_to_roll_only_when_the_edit_wins) {
    double least = least_win();
    Setup *setup = hole_with(least, least, "");
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    setup_move(setup, KNOB, least - 0.01);
    assert_int_equal(settle(&hints, setup, false), HINT_AMOUNT);
    setup_move(setup, KNOB, 0.01);
    assert_int_equal(settle(&hints, setup, false), HINT_ROLL);
    setup_move(setup, KNOB, -0.2);
    assert_int_equal(settle(&hints, setup, false), HINT_NONE);
    hints_free(&hints);
    setup_free(setup);
}

TEST(the_tip_comes_first_then_a_direction_then_a_height) {
    Setup *setup = hole_with(0.6, 0.6, "tip: Bank it.");
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_TIP);
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    assert_true(hints_rise(&hints, &setup->attempt->ground) > 0);
    assert_int_equal(settle(&hints, setup, true), HINT_AMOUNT);
    setup_move(setup, hints.hint.point, hints.hint.centimetres / 100.0);
    assert_int_equal(settle(&hints, setup, false), HINT_ROLL);
    hints_free(&hints);
    setup_free(setup);
}

TEST(ground_that_wins_is_told_to_roll_and_then_how_to_make_par) {
    double least = least_win();
    char par[64];
    snprintf(par, sizeof par, "tip: Bank it.\npar: %.1f", 10 * least);
    Setup *setup = hole_with(0.6, least, par);
    setup_move(setup, KNOB, 0.6);
    Hints hints = {0};
    assert_int_equal(settle(&hints, setup, true), HINT_ROLL);
    assert_int_equal(settle(&hints, setup, true), HINT_DIRECTION);
    assert_int_equal(hints_rise(&hints, &setup->attempt->ground), round_to_int(100 * least) - 60);
    hints_free(&hints);
    setup_free(setup);
}

// Does only what the screen says: asks until a knob and its height are named, and sets that knob to that height.
static void follow_hints(const Setup *setup, const char *name) {
    Ground *edit = &setup->attempt->ground;
    Hints hints = {0};
    for (int asks = 0; settle(&hints, setup, true) != HINT_ROLL; asks++) {
        if (hints.stage == HINT_NOT_FOUND || asks > 100)
            fail_msg("%s: the hints lead nowhere", name);
        if (hints.stage != HINT_AMOUNT)
            continue;
        Grip grip = handle_at(&edit->lattice, hints.hint.point);
        int32_t offset = grip.sign * hints.hint.centimetres * OFFSET_PER_CENTIMETRE;
        Range range = setup->playfield->level->ranges[grip.handle];
        if (!lattice_point_is_solid(&edit->lattice, hints.hint.point) || offset < range.low || offset > range.high)
            fail_msg("%s: no knob on show can do as the hint says", name);
        assert_int_equal(hints_rise(&hints, edit) > 0, grip.sign * (offset - edit->offsets[grip.handle]) > 0);
        ground_set_offset(edit, grip.handle, offset);
    }
    if (!roll_offsets(setup->playfield, edit->offsets).won)
        fail_msg("%s: the hints say to roll, and it loses", name);
    hints_free(&hints);
}

static void move_two_knobs(const Setup *setup, Random *random) {
    const Level *level = setup->playfield->level;
    for (int left = 2; left > 0;) {
        Point knob = lattice_point(&level->lattice, random_int(random, 0, lattice_count(&level->lattice) - 1));
        int handle = handle_at(&level->lattice, knob).handle;
        Range range = level->ranges[handle];
        if (range_is_fixed(range) || !lattice_point_is_solid(&level->lattice, knob))
            continue;
        int centimetres = random_int(random, range.low, range.high) / OFFSET_PER_CENTIMETRE;
        ground_set_offset(&setup->attempt->ground, handle, centimetres * OFFSET_PER_CENTIMETRE);
        left--;
    }
}

// From untouched ground, and on a few holes from a wrong start too, which takes a search.
TEST(the_hints_alone_win_every_shipped_hole) {
    Campaign campaign = campaign_list(SOURCE_DIR "/levels");
    Random random = random_stream(1, 0);
    assert_true(campaign.hole_count > 40);
    for (int i = 0; i < campaign.hole_count; i++) {
        Level level;
        Error error;
        assert_true(level_load(campaign.holes[i].path, &level, NULL, &error));
        Setup setup = {.playfield = playfield_create(&level, rules_of(RULES_VERSION))};
        setup.attempt = attempt_create(setup.playfield);
        follow_hints(&setup, campaign.holes[i].id);
        if (i % 30 == 15) {
            ground_set_offsets(&setup.attempt->ground, NULL);
            move_two_knobs(&setup, &random);
            follow_hints(&setup, campaign.holes[i].id);
        }
        attempt_destroy(setup.attempt);
        playfield_destroy(setup.playfield);
        level_free(&level);
    }
    campaign_free(&campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_says_to_roll_only_when_the_edit_wins),
        cmocka_unit_test(the_tip_comes_first_then_a_direction_then_a_height),
        cmocka_unit_test(ground_that_wins_is_told_to_roll_and_then_how_to_make_par),
        cmocka_unit_test(the_hints_alone_win_every_shipped_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
