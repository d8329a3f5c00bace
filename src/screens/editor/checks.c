#include "screens/editor/checks.h"

#include "game/journal.h"
#include "screens/editor/marks.h"
#include "solve/proof.h"
#include "ui/theme.h"
#include "view/attempt/knobs.h"

#define SWEEP_EFFORT 20 // in about seconds of a desktop processor, after which a sweep gives up

void knob_check_free(KnobCheck *check) {
    if (!check->playfield)
        return;
    job_end(check->job);
    one_knob_sweep_destroy(check->sweep);
    playfield_destroy(check->playfield);
    level_free(&check->level);
}

static bool step_sweep(void *sweep) {
    return one_knob_sweep_step(sweep) || one_knob_sweep_work(sweep) / WORK_PER_SECOND >= SWEEP_EFFORT;
}

void knob_check_update(KnobCheck *check, const Level *level) {
    if (!check->playfield) {
        check->level = level_copy(level);
        check->playfield = playfield_create(&check->level, rules_of(RULES_VERSION));
        check->sweep = one_knob_sweep_create(check->playfield);
        check->job = job_start_search(step_sweep, check->sweep);
    }
    if (!check->job || !job_is_done(check->job))
        return;
    job_end(check->job);
    check->job = NULL;
    check->has_found = one_knob_sweep_found(check->sweep, &check->move);
    journal("one knob %s", check->has_found ? "wins" : "does not win");
}

void knob_check_mark(const KnobCheck *check, Markers *markers) {
    if (!check->has_found)
        return;
    Vec3 knob = knob_place(&check->level.lattice, check->move.point);
    markers_badge(markers, knob, SPRITE_RING, 34, UI_RED);
    markers_badge(markers, knob, check->move.centimetres > 0 ? SPRITE_UP : SPRITE_DOWN, 16, UI_RED);
}

void bot_check_free(BotCheck *check) {
    job_end(check->job);
    rush_trial_destroy(check->trial);
}

static bool step_trial(void *trial) {
    return rush_trial_step(trial);
}

void bot_check_update(BotCheck *check, const Level *level) {
    if (!check->trial) {
        check->trial = rush_trial_create(level);
        check->job = job_start_search(step_trial, check->trial);
    }
    if (!check->job || !job_is_done(check->job))
        return;
    job_end(check->job);
    check->job = NULL;
    check->has_ended = true;
    check->result = rush_trial_result(check->trial);
    journal("bot %s after %.2f s", check->result.has_finished ? "finished" : "gave up", check->result.seconds);
}

void bot_check_mark(const BotCheck *check, const Lattice *ground, Markers *markers) {
    Places track = check->result.track;
    for (int i = 1; i < track.count; i++)
        markers_ground_line(markers, ground, track.items[i - 1], track.items[i], BALL_STROKE);
    if (check->has_ended && !check->result.has_finished)
        mark_place(markers, ground, track.items[track.count - 1], SPRITE_CROSS, 22, UI_RED);
}
