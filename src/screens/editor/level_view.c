#include "screens/editor/level_view.h"

#include <string.h>

#include "screens/editor/marks.h"
#include "ui/theme.h"
#include "view/attempt/overlays.h"

enum { ROLL_WORK = 600000 }; // of each roll in a frame; see Attempt.work

static TestRoll test_roll_make(const Playfield *playfield, const Moves *moves) {
    TestRoll roll = {attempt_create(playfield), trail_create(playfield->level), false};
    roll.fits = moves_apply(moves, playfield->level->ranges, &roll.attempt->ground) < 0;
    attempt_restart(roll.attempt);
    trail_start(roll.trail, roll.attempt);
    return roll;
}

static void test_roll_advance(TestRoll *roll) {
    int64_t limit = roll->attempt->work + ROLL_WORK;
    while (roll->attempt->work < limit && test_roll_outcome(roll) == OUTCOME_NONE) {
        attempt_tick(roll->attempt);
        trail_follow(roll->trail, roll->attempt);
    }
}

static void test_roll_free(TestRoll *roll) {
    if (!roll->attempt)
        return;
    trail_destroy(roll->trail);
    attempt_destroy(roll->attempt);
    *roll = (TestRoll){0};
}

void level_view_free(LevelView *view) {
    if (!view->playfield)
        return;
    test_roll_free(&view->untouched);
    test_roll_free(&view->solved);
    test_roll_free(&view->one_knob);
    attempt_destroy(view->attempt);
    playfield_destroy(view->playfield);
    level_free(&view->level);
}

void level_view_rebuild(LevelView *view, const Level *level) {
    level_view_free(view);
    view->level = level_copy(level);
    view->playfield = playfield_create(&view->level, rules_of(RULES_VERSION));
    view->attempt = attempt_create(view->playfield);
    view->untouched = test_roll_make(view->playfield, &(Moves){0});
    view->solved = test_roll_make(view->playfield, &level->solution);
    view->rolls_are_outdated = level->has_rush; // it is not played by a single roll
    view->shown.moment.sculpting = 1;
    attempt_view_show(&view->shown, view->attempt);
}

void level_view_postpone_rolls(LevelView *view) {
    view->rolls_are_outdated = true;
}

void level_view_follow_heights(LevelView *view, const Lattice *lattice) {
    memcpy(view->attempt->ground.lattice.heights, lattice->heights, (size_t)lattice_count(lattice) * sizeof(double));
    attempt_restart(view->attempt);
    view->rolls_are_outdated = true;
}

void level_view_add_one_knob(LevelView *view, Move move) {
    if (!view->one_knob.attempt)
        view->one_knob = test_roll_make(view->playfield, &(Moves){.items = &move, .count = 1});
}

void level_view_update(LevelView *view, const Camera *camera, double seconds) {
    if (!view->rolls_are_outdated) {
        test_roll_advance(&view->untouched);
        if (view->level.has_solution)
            test_roll_advance(&view->solved);
        if (view->one_knob.attempt)
            test_roll_advance(&view->one_knob);
    }
    attempt_view_begin_frame(&view->shown, seconds, 1);
    attempt_view_end_frame(&view->shown, camera);
}

void level_view_mark(const LevelView *view, Markers *markers, double time) {
    overlay_blobs(markers, view->attempt, 1, time);
    if (view->rolls_are_outdated)
        return;
    overlay_trail(markers, view->untouched.trail, BALL_STROKE);
    if (view->one_knob.attempt)
        overlay_trail(markers, view->one_knob.trail,
                      (Stroke){.colour = colour_hex(0xff2848), .width = 3.2, .dash = 0.28});
    if (view->level.has_solution)
        overlay_trail(markers, view->solved.trail,
                      (Stroke){.colour = UI_BLUE, .width = 3.2, .dash = 0.28, .travel = 0.6 * time});
}
