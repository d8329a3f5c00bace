#include "screens/puzzle/preview/forecast_overlay.h"

#include <stdio.h>

#include "ground/surface.h"
#include "view/attempt/overlays.h"

#define WRONG colour_hex(0xff4d5e)
#define PUSH colour_hex(0xffb02e)
#define SHOWN_GAP 2.5 // metres: a later goal that is missed by less shows its gap too

enum { BEAD_TICKS = TICKS_PER_SECOND / 2, MOST_BEADS = 120, MOST_FOOTPRINTS = 240, MOST_GOAL_LABELS = 40 };

static Colour path_colour(const Trail *trail, int ball) {
    return trail->ball_count == 1 ? UI_INK : colour_mix(ball_colour(ball), UI_INK, 0.3);
}

// A bead each half second, so that their spacing shows the speed.
static void draw_beads(Markers *markers, const Trail *trail, int ball, Colour colour) {
    int last = int_min(trail->paths[ball].last_over_land * TRAIL_TICKS, MOST_BEADS * BEAD_TICKS);
    Vec3 place;
    for (int tick = BEAD_TICKS; tick < last; tick += BEAD_TICKS)
        if (trail_place_at(trail, ball, tick, &place))
            markers_bead(markers, place, 7, colour);
}

// A path grows thin once its ball has gone wrong.
static void draw_path(Markers *markers, const Preview *preview, int ball, double opacity) {
    const Trail *trail = preview->shown;
    const BallPath *path = &trail->paths[ball];
    const Fault *fault = &preview->fault;
    int sound_until = fault->miss_first && fault->miss.approach.ball == ball ? fault_tick(fault) : trail->ticks;
    Colour colour = colour_fade(path_colour(trail, ball), opacity);
    overlay_path(markers, path, 0, sound_until, (Stroke){.colour = colour, .width = 3.4});
    if (sound_until < trail->ticks)
        overlay_path(markers, path, sound_until, trail->ticks,
                     (Stroke){.colour = colour_fade(colour, 0.55), .width = 1.7});
    draw_beads(markers, trail, ball, colour);
    if (path->outcome != OUTCOME_NONE && path->outcome != OUTCOME_HOLED)
        markers_badge(markers, path->places[path->last_over_land], SPRITE_CROSS, 16, colour_fade(WRONG, opacity));
}

// The way that the ball is sent, longer the faster it goes.
static void draw_push(Markers *markers, const Event *event, double opacity) {
    double speed = vec3_length(event->velocity);
    if (speed > 0.2)
        markers_line(markers, event->at,
                     vec3_add_scaled(event->at, event->velocity, clamp(0.3 * speed, 0.7, 1.8) / speed),
                     (Stroke){.colour = colour_fade(PUSH, opacity), .width = 3, .arrow = true});
}

static void draw_mark(Markers *markers, const Mark *mark, double opacity) {
    const Event *event = &mark->event;
    Colour colour = colour_fade(mark->goal > 0 ? UI_GREEN : colour_hex(0xffe784), opacity);
    switch (event->type) {
    case EVENT_WALL:
    case EVENT_BALLS:
    case EVENT_SHOVE:
    case EVENT_JELLY:
        draw_push(markers, event, opacity);
        break;
    case EVENT_POP:
    case EVENT_BLOW:
        markers_badge(markers, event->at, SPRITE_SPARK, 30, colour);
        break;
    case EVENT_COIN:
    case EVENT_SWITCH:
    case EVENT_BEACON:
        markers_badge(markers, event->at, SPRITE_SPARK, 18, colour);
        break;
    default:
        break;
    }
}

// From the ball to where it would have had to be.
static Vec3 gap_end(const Lattice *ground, const Approach *approach) {
    Vec3 goal = approach->to;
    Vec2 on_map = vec2_sub(vec3_on_map(goal), vec3_on_map(approach->from));
    if (approach->floats)
        return vec3_add_scaled(approach->from, vec3_unit(vec3_sub(goal, approach->from)), approach->gap);
    Vec2 end = vec2_add_scaled(vec3_on_map(approach->from), vec2_unit(on_map), approach->gap);
    return vec2_at_height(end, surface_height(ground, end) + BALL_RADIUS);
}

static void draw_gap(Markers *markers, const Lattice *ground, const Approach *approach, Stroke stroke) {
    if (approach->gap > 0.03)
        markers_line(markers, approach->from, gap_end(ground, approach), stroke);
}

static void draw_misses(Markers *markers, const Forecast *forecast, double opacity) {
    const Trail *trail = forecast->preview.shown;
    const Fault *fault = &forecast->preview.fault;
    const Attempt *attempt = forecast->timeline.attempt;
    const Lattice *ground = &attempt->ground.lattice;
    Stroke later = {.colour = colour_fade(WRONG, 0.75 * opacity), .width = 1.5, .dash = 0.16};
    for (int i = 0; i < attempt->playfield->level->beacon_count; i++)
        if (!(trail->beacons_lit >> i & 1) && trail->beacons[i].gap < SHOWN_GAP)
            draw_gap(markers, ground, &trail->beacons[i], later);
    if (fault->miss_first) {
        Colour colour = colour_fade(WRONG, opacity);
        draw_gap(markers, ground, &fault->miss.approach, (Stroke){.colour = colour, .width = 3.2, .arrow = true});
        markers_bead(markers, fault->miss.approach.from, 12, colour);
    }
}

// Where each blob that walks will be as a ball goes by, and the tracks of those that hunt.
static void draw_blobs(Markers *markers, const Trail *trail, double opacity) {
    for (int i = 0; i < int_min(trail->footprint_count, MOST_FOOTPRINTS); i++)
        markers_badge(markers, trail->footprints[i].at, SPRITE_DISC, 4,
                      colour_fade(blob_colour(trail->footprints[i].kind), opacity));
    for (int i = 0; i < int_min(trail->blob_count, MOST_BLOB_OVERLAYS); i++) {
        const Encounter *met = &trail->encounters[i];
        if (!met->moved || met->nearest.gap > SHOWN_GAP)
            continue;
        markers_ghost(markers, vec3_add(met->nearest.to, (Vec3){0, 0.3, 0}), 0.6 * met->reach,
                      colour_fade(blob_colour(met->kind), opacity));
        markers_ghost(markers, met->nearest.from, BALL_RADIUS, colour_fade(UI_INK, opacity));
    }
}

static void draw_ghosts(Markers *markers, const Forecast *forecast, double opacity) {
    const Trail *trail = forecast->preview.shown;
    const AttemptState *shown = &forecast->timeline.attempt->state;
    double tick = trail_tick_at(trail, forecast->ghost_time);
    for (int ball = 0; ball < trail->ball_count; ball++) {
        Colour colour = colour_fade(path_colour(trail, ball), opacity);
        Vec3 place;
        if (shown->balls[ball].phase == BALL_WAITING)
            markers_ghost(markers, shown->balls[ball].at, BALL_RADIUS, colour);
        if (tick > 0 && tick < trail->ticks && trail_place_at(trail, ball, tick, &place))
            markers_ghost(markers, place, 1.1 * BALL_RADIUS, colour);
    }
}

void forecast_draw(const Forecast *forecast, Markers *markers, double opacity) {
    const Trail *trail = forecast->preview.shown;
    for (int ball = 0; ball < trail->ball_count; ball++)
        draw_path(markers, &forecast->preview, ball, opacity);
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++)
        draw_mark(markers, mark, opacity);
    draw_blobs(markers, trail, opacity);
    draw_misses(markers, forecast, opacity);
    draw_ghosts(markers, forecast, opacity);
}

static void label_fault(const Forecast *forecast, Labels *labels, double opacity) {
    const Fault *fault = &forecast->preview.fault;
    if (fault->outcome == OUTCOME_NONE || fault->outcome == OUTCOME_HOLED)
        return;
    Label label = {.kind = "miss", .colour = colour_fade(UI_RED, opacity), .filled = true};
    if (fault->miss_first) {
        Words words = fault_miss_label(&fault->miss);
        label.at = fault->miss.approach.from;
        label.text = words.text;
        labels_add(labels, label);
    }
    Words words = fault_loss_label(fault);
    labels_add(
        labels,
        (Label){
            .kind = "loss", .at = fault->at, .text = words.text, .colour = label.colour, .filled = !fault->miss_first});
}

static void label_goals(const Trail *trail, Labels *labels, double opacity) {
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++) {
        if (mark->goal == 0 || mark->goal > MOST_GOAL_LABELS)
            continue;
        char number[16];
        snprintf(number, sizeof number, "%d", mark->goal);
        labels_add(labels, (Label){.kind = "goal",
                                   .number = mark->goal,
                                   .at = mark->event.at,
                                   .text = number,
                                   .icon = mark->event.type == EVENT_BALL_END ? ICON_FLAG : ICON_NONE,
                                   .colour = colour_fade(UI_GREEN, opacity),
                                   .filled = true});
    }
}

// At the start, the numbers of several balls and their delays; later, each ball's speed.
static void label_ball(const Attempt *attempt, const Ball *ball, Labels *labels, Colour colour) {
    const char *text;
    if (ball->phase == BALL_WAITING)
        text = phrase(tr("Ball %d, in %.1f s"), ball->index + 1, (ball->until - attempt->state.tick) * TICK);
    else if (ball->phase == BALL_ROLLING && attempt->state.tick > 0)
        text = phrase(tr("%.1f m/s"), floor(10 * vec3_length(ball->velocity)) / 10);
    else if (ball->phase == BALL_ROLLING && attempt->state.ball_count > 1)
        text = phrase(tr("Ball %d"), ball->index + 1);
    else
        return;
    labels_add(labels, (Label){.kind = "ball", .number = ball->index, .at = ball->at, .text = text, .colour = colour});
}

void forecast_label(const Forecast *forecast, Labels *labels, double opacity) {
    const Trail *trail = forecast->preview.shown;
    const Attempt *attempt = forecast->timeline.attempt;
    label_fault(forecast, labels, opacity);
    label_goals(trail, labels, opacity);
    for (int i = 0; i < attempt->state.ball_count; i++)
        label_ball(attempt, &attempt->state.balls[i], labels, colour_fade(path_colour(trail, i), opacity));
}
