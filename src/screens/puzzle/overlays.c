// What the puzzle screen draws into the scene: trails, knobs, hints, and the labels that go with them.
#include "view/attempt/overlays.h"

#include <stdio.h>

#include "ground/surface.h"
#include "screens/puzzle/control_net.h"
#include "screens/puzzle/preview/forecast_overlay.h"
#include "screens/puzzle/puzzle.h"

// In canvas units: how much is kept clear of labels.
enum { KNOB_ROOM = 22, BALL_ROOM = 22, GOAL_ROOM = 30, PATH_ROOM = 6 };

// Rings that are dark outside and bright inside show on any ground.
static void draw_ring(Markers *markers, Vec3 at, double size) {
    markers_badge(markers, at, SPRITE_RING, size + 5, UI_NIGHT);
    markers_badge(markers, at, SPRITE_RING, size - 4, UI_NIGHT);
    markers_badge(markers, at, SPRITE_RING, size, colour_mix(UI_BLUE, UI_INK, 0.5));
}

static void draw_hint(const Puzzle *puzzle, Markers *markers) {
    const Hints *hints = &puzzle->hints;
    const Ground *edit = &puzzle->attempt->ground;
    if (!hints_name_knob(hints))
        return;
    Vec3 knob = knob_place(&edit->lattice, hints->hint.point);
    double rise = hints_rise(hints, edit) / 100.0;
    double beat = sin(6 * puzzle->game->time);
    draw_ring(markers, knob, 38 + 3 * beat);
    if (hints->stage == HINT_AMOUNT) {
        draw_ring(markers, vec3_add(knob, (Vec3){0, rise, 0}), 20);
    } else if (rise != 0) {
        double step = (42 + 4 * beat) * viewpoint_metres_per_point(&markers->view, knob);
        markers_badge(markers, vec3_add_scaled(knob, markers->view.axes.up, copysign(step, rise)),
                      rise > 0 ? SPRITE_UP : SPRITE_DOWN, 26, UI_BLUE);
    }
}

void puzzle_draw_overlays(const Puzzle *puzzle, Markers *markers) {
    const Lattice *lattice = &puzzle->attempt->ground.lattice;
    const Attempt *shown = puzzle->view.moment.attempt;
    const Roll *roll = &puzzle->roll;
    double opacity = puzzle->view.moment.sculpting;
    double time = puzzle->game->time;
    if (lesson_shows_net(&puzzle->lesson))
        net_draw(markers, lattice, (Tile){lattice->wide / 2, lattice->deep / 2}, time);
    if (puzzle->phase == PUZZLE_SCULPTING) {
        overlay_blobs(markers, shown, opacity, time);
        overlay_links(markers, shown, opacity, time);
        if (roll->has_trail && roll->revision != puzzle->sculpt.revision)
            overlay_trail(markers, roll->trail,
                          (Stroke){.colour = colour_fade(UI_DIM, 0.7 * opacity), .width = 1.6, .dash = 0.16});
        forecast_draw(&puzzle->forecast, markers, opacity);
    }
    KnobSource source = controls_knob_source(&puzzle->controls);
    knobs_draw(&puzzle->controls.knobs, &source, markers);
    if (puzzle->phase == PUZZLE_SCULPTING)
        draw_hint(puzzle, markers);
}

static Vec3 on_ground(const Lattice *ground, Vec2 place) {
    return vec2_at_height(place, surface_height(ground, place));
}

static void keep_goals_clear(const Attempt *attempt, Labels *labels) {
    const Level *level = attempt->playfield->level;
    const Lattice *ground = &attempt->ground.lattice;
    labels_keep_cups_clear(labels, attempt);
    for (int i = 0; i < level->beacon_count; i++) {
        Vec3 beacon = attempt->playfield->beacons[i];
        if (!level->beacons[i].has_height)
            beacon.y = surface_height(ground, level->beacons[i].at) + 0.3;
        labels_keep_clear(labels, beacon, GOAL_ROOM);
    }
    for (int i = 0; i < level->switch_count; i++)
        labels_keep_clear(labels, on_ground(ground, level->switches[i].at), GOAL_ROOM);
    for (int i = 0; i < level->pipe_count; i++)
        labels_keep_clear(labels, on_ground(ground, level->pipes[i].from), GOAL_ROOM);
    for (int i = 0; i < int_min(attempt->state.blob_count, MOST_BLOB_OVERLAYS); i++) {
        const Blob *blob = &attempt->state.blobs[i];
        if (blob_has_body(blob))
            labels_keep_clear(labels, vec3_add(blob->at, (Vec3){0, 0.4 * blob->size, 0}), GOAL_ROOM);
    }
}

void puzzle_keep_clear(const Puzzle *puzzle, Labels *labels) {
    const Moment *moment = &puzzle->view.moment;
    const Lattice *lattice = &puzzle->attempt->ground.lattice;
    const Knobs *knobs = &puzzle->controls.knobs;
    for (int i = 0; i < moment->attempt->state.ball_count; i++)
        labels_keep_clear(labels, moment->balls[i].at, BALL_ROOM);
    keep_goals_clear(moment->attempt, labels);
    if (puzzle->phase != PUZZLE_SCULPTING || knobs->count > MOST_KNOBS_AT_ONCE)
        return;
    if (hints_name_knob(&puzzle->hints))
        labels_keep_clear(labels, knob_place(lattice, puzzle->hints.hint.point), 2 * KNOB_ROOM);
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        if (point_is_free(&puzzle->options.level, point) && knobs_prominence(knobs, lattice, point) > 0.3)
            labels_keep_clear(labels, knob_place(lattice, point), KNOB_ROOM);
    }
    for (int i = 0; i < knobs->route_count; i++)
        labels_avoid(labels, vec3_add(on_ground(lattice, knobs->route[i]), (Vec3){0, BALL_RADIUS, 0}), PATH_ROOM);
}

static void label_chosen_knob(const Puzzle *puzzle, Labels *labels) {
    const Sculpt *sculpt = &puzzle->sculpt;
    int centimetres = sculpt_centimetres(sculpt, sculpt->pick);
    bool is_new_to_it = sculpt->count == 0 && puzzle->game->input.device == DEVICE_MOUSE;
    const char *text;
    if (centimetres != 0 || sculpt->holding)
        text = phrase(tr("%+d cm, costs %.1f"), centimetres, sculpt_price(sculpt, sculpt->pick));
    else if (is_new_to_it)
        text = tr("Drag up or down");
    else
        return;
    labels_add(labels, (Label){.kind = "knob",
                               .number = lattice_index(&sculpt->ground->lattice, sculpt->pick),
                               .at = knob_place(&sculpt->ground->lattice, sculpt->pick),
                               .text = text,
                               .colour = UI_INK});
}

void puzzle_draw_labels(const Puzzle *puzzle, Labels *labels) {
    const Attempt *shown = puzzle->view.moment.attempt;
    if (puzzle->phase == PUZZLE_SCULPTING) {
        if (puzzle->controls.has_chosen)
            label_chosen_knob(puzzle, labels);
        forecast_label(&puzzle->forecast, labels, puzzle->view.moment.sculpting);
    }
    if (shown->state.outcome == OUTCOME_NONE)
        overlay_toughness_labels(labels, shown, puzzle->phase == PUZZLE_ROLLING);
}
