#include "view/arcade_view.h"

#include <stdio.h>

#include "game/game.h"
#include "platform/language.h"
#include "view/ease.h"
#include "view/overlays.h"

#define BANNER_TIME 1.8 // seconds
enum { HURRY_SECONDS = 10 };

static void announce(Show *show, Cue cue, const char *text) {
    snprintf(show->banner, sizeof show->banner, "%s", text);
    show->banner_left = BANNER_TIME;
    audio_cue(show->view.audio, cue);
}

Show show_make(Game *game, const Arcade *arcade) {
    Show show = {.view = attempt_view_make(game), .camera = camera_make(game->target.width, game->target.height)};
    show.view.own_scores = true;
    show.view.moment.bending = 0.9;
    show.view.moment.cup_shut = 1;
    show.camera.pitch = 0.8;
    show.camera.distance = 30;
    show.camera.target = vec2_at_height(arcade->island.level.tees[0].at, 0);
    return show;
}

static void notice_phase(Show *show, const Arcade *arcade) {
    Outcome outcome = arcade->attempt->state.outcome;
    if (arcade->phase == ARCADE_LOST)
        announce(show, CUE_LOST_BALL,
                 outcome == OUTCOME_EATEN     ? tr("Eaten!")
                 : outcome == OUTCOME_TIMEOUT ? tr("Out of time.")
                                              : tr("Over the edge!"));
    else if (arcade->phase == ARCADE_HOLED)
        announce(show, CUE_WIN, tr("Wave cleared!"));
    else if (arcade->phase == ARCADE_OVER)
        audio_cue(show->view.audio, CUE_GAME_OVER);
}

void show_notice(Show *show, const Arcade *arcade) {
    if (arcade->wave != show->wave) {
        char text[64];
        snprintf(text, sizeof text, arcade->boss >= 0 ? tr("Wave %d: boss!") : tr("Wave %d"), arcade->wave);
        attempt_view_show(&show->view, arcade->attempt);
        announce(show, arcade->boss >= 0 ? CUE_BOSS : CUE_WAVE, text);
    }
    attempt_view_notice(&show->view);
    for (const Award *award = arcade->awards; award < arcade->awards + arcade->award_count; award++)
        attempt_view_float(&show->view, award->at, award->multiplier > 1 ? UI_GOLD : UI_INK,
                           22 + lesser(award->score / 30.0, 26), "+%d", award->score);
    if (arcade->phase != show->phase)
        notice_phase(show, arcade);
    if (show->cup_shut && !arcade->attempt->state.cups_locked)
        announce(show, CUE_CUP_OPENS, tr("The cup is open!"));
    if (arcade->phase == ARCADE_ROLLING && arcade->clock <= HURRY_SECONDS * TICKS_PER_SECOND &&
        arcade->clock % TICKS_PER_SECOND == 0)
        audio_cue_step(show->view.audio, CUE_CLOCK, HURRY_SECONDS - arcade->clock / TICKS_PER_SECOND);
    show->wave = arcade->wave;
    show->phase = arcade->phase;
    show->cup_shut = arcade->attempt->state.cups_locked;
}

// It looks a little ahead of the ball, and leans toward the middle, where the rest of the wave is.
void show_follow(Show *show, const Arcade *arcade, double seconds) {
    const Target *target = &show->view.game->target;
    const Ball *ball = &arcade->attempt->state.balls[0];
    Camera *camera = &show->camera;
    Vec2 ahead =
        vec2_add_scaled(vec3_on_map(ball->at), vec3_on_map(ball->velocity), 0.3 * (arcade->phase == ARCADE_ROLLING));
    Vec3 wanted = vec3_lerp(vec2_at_height(ahead, 0), (Vec3){ISLAND_SIZE / 2, 0, ISLAND_SIZE / 2 + 1}, 0.35);
    camera->width = target->width;
    camera->height = target->height;
    camera->target = vec3_lerp(camera->target, wanted, ease_share(3.5, seconds));
    ease(&camera->distance, arcade->phase == ARCADE_HOLED ? 14 : 18, 2.5, seconds);
    ease(&show->view.moment.cup_shut, arcade->attempt->state.cups_locked, 6, seconds);
    ease(&show->shown_score, arcade->score, 10, seconds);
    show->banner_left -= seconds;
    if (arcade->phase == ARCADE_ROLLING && arcade->quake.heave > 0 && arcade->quake.heave < 1)
        audio_creak(show->view.audio, vec2_at_height(arcade->quake.hill, 0), 3);
}

static void draw_signs(const Show *show, const Arcade *arcade, Markers *markers) {
    const AttemptState *state = &arcade->attempt->state;
    const Lattice *ground = &arcade->attempt->ground.lattice;
    Vec2 ball = vec3_on_map(show->view.moment.balls[0].at);
    double time = show->view.moment.time;
    for (const Gap *gap = arcade->island.gaps; gap < arcade->island.gaps + ISLAND_GAPS; gap++)
        markers_ground_line(markers, ground, gap->edge.from, gap->edge.to,
                            (Stroke){.colour = UI_RED, .width = 5, .dash = 0.6, .travel = 0.4 * time});
    if (arcade->phase != ARCADE_ROLLING)
        return;
    if (vec2_length(arcade->quake.lean) > 0.1)
        markers_ground_line(
            markers, ground, vec2_add_scaled(ball, vec2_unit(arcade->quake.lean), 0.4),
            vec2_add_scaled(vec2_add_scaled(ball, vec2_unit(arcade->quake.lean), 0.45), arcade->quake.lean, 1.1),
            (Stroke){.colour = colour_fade(UI_INK, 0.8), .width = 3, .arrow = true});
    if (arcade->quake.heave > 0)
        markers_ground_ring(markers, ground, arcade->quake.hill, arcade->tuning->throw_span,
                            (Stroke){.colour = UI_GOLD, .width = 3, .dash = 0.4});
    if (state->tick < state->balls[0].safe_until)
        markers_ghost(markers, show->view.moment.balls[0].at, 0.38 + 0.04 * sin(14 * time), UI_BLUE);
    if (!state->cups_locked) {
        markers_ground_ring(markers, ground, arcade->island.level.cups[0].at, 0.5 + fmod(time, 1),
                            (Stroke){.colour = colour_fade(UI_GOLD, 1 - fmod(time, 1)), .width = 4});
        markers_ground_line(markers, ground, ball, arcade->island.level.cups[0].at,
                            (Stroke){.colour = colour_fade(UI_GOLD, 0.5), .width = 2, .dash = 0.5, .travel = time});
    }
    for (int i = 0; i < state->blob_count; i++)
        for (int star = 0; star < 3 && arcade->dazed[i] > 0 && blob_has_body(&state->blobs[i]); star++)
            markers_badge(
                markers,
                vec3_add_scaled(state->blobs[i].at,
                                (Vec3){0.4 * sin(6 * time + 2.1 * star), 1.1, 0.4 * cos(6 * time + 2.1 * star)},
                                state->blobs[i].size),
                SPRITE_SPARK, 14, UI_GOLD);
}

void show_draw(Show *show, const Arcade *arcade, const Camera *camera) {
    draw_signs(show, arcade, scene_markers(show->view.game->scene, camera));
    attempt_view_draw(&show->view, camera);
}

// A foe that is off the screen leaves a mark at its edge.
static void draw_threats(const Show *show, const Arcade *arcade, const Camera *camera) {
    Canvas *canvas = show->view.game->canvas;
    const AttemptState *state = &arcade->attempt->state;
    Rect room = rect_inset(canvas_bounds(canvas), 14, 14);
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        Spot spot;
        if (blob_is_foe(blob) && attempt_view_locate(&show->view, camera, blob->at, &spot) &&
            !rect_holds(canvas_bounds(canvas), spot))
            canvas_icon(canvas, ICON_BLOB,
                        (Spot){clamp(spot.x, room.x, room.x + room.w), clamp(spot.y, room.y, room.y + room.h)}, 24,
                        blob_colour(blob->kind));
    }
}

static void draw_figures(Show *show, const Arcade *arcade) {
    Game *game = show->view.game;
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui), top = rect_cut_top(&screen, 76, 0), left = rect_cut_left(&top, 260, 0),
         right = rect_cut_right(&top, 260, 0);
    ui_textf(ui, rect_cut_top(&left, 40, 0), text_shadowed(text_sized(TEXT_TITLE, 32)), tr("Wave %d"), arcade->wave);
    for (int i = 0; i < arcade->balls; i++)
        canvas_icon(game->canvas, ICON_BALL, rect_middle(rect_cut_left(&left, 26, 2)), 24, UI_INK);
    canvas_icon(game->canvas, ICON_BLOB, rect_middle(rect_cut_left(&left, 50, -6)), 24, UI_RED);
    ui_textf(ui, left, text_shadowed(TEXT_LABEL), "%d", arcade->foes);
    ui_textf(ui, rect_cut_top(&right, 44, 0), text_shadowed(text_aligned(TEXT_TITLE, ALIGN_RIGHT)), "%d",
             round_to_int(show->shown_score));
    int multiplier = arcade_multiplier(arcade), seconds = (arcade->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    ui_textf(ui, right,
             text_shadowed(text_aligned(text_coloured(TEXT_HEADING, multiplier > 1 ? UI_GOLD : UI_DIM), ALIGN_RIGHT)),
             "×%d", multiplier);
    Rect clock = rect_centred(rect_cut_top(&top, 44, 6), 96, 40);
    Colour urgency = seconds <= HURRY_SECONDS ? UI_RED : UI_INK;
    canvas_icon(game->canvas, ICON_CLOCK, rect_middle(rect_cut_left(&clock, 30, 6)), 26, urgency);
    ui_textf(ui, clock, text_shadowed(text_coloured(text_sized(TEXT_TITLE, 32), urgency)), "%d", seconds);
    if (arcade->boss >= 0 && blob_has_body(&arcade->attempt->state.blobs[arcade->boss]))
        ui_meter(ui, rect_centred(top, 240, 12),
                 ui_ease(ui, "boss", 0, (double)arcade->boss_hits / arcade->tuning->boss_hits), UI_RED);
    Rect meter = rect_centred(rect_cut_bottom(&screen, 24, 0), 300, 24);
    ui_backing(ui, meter);
    canvas_icon(game->canvas, ICON_HILL, rect_middle(rect_cut_left(&meter, 26, 8)), 26, UI_INK);
    ui_meter(ui, rect_inset(meter, 0, 5), 1 - ground_spent(&arcade->attempt->ground) / arcade->tuning->budget,
             UI_GREEN);
}

void show_draw_hud(Show *show, const Arcade *arcade, const Camera *camera) {
    Ui *ui = show->view.game->ui;
    if (arcade->phase == ARCADE_ROLLING) {
        overlay_toughness(&show->view, camera, true);
        draw_threats(show, arcade, camera);
    }
    attempt_view_draw_scores(&show->view, camera);
    draw_figures(show, arcade);
    double opacity = smooth_step(show->banner_left / 0.4) * smooth_step((BANNER_TIME - show->banner_left) / 0.15);
    Rect screen = ui_screen(ui);
    if (opacity > 0)
        ui_text(ui, (Rect){screen.x, 130 - 20 * opacity, screen.w, 70},
                text_shadowed(text_centred(text_coloured(text_sized(TEXT_TITLE, 56), colour_fade(UI_INK, opacity)))),
                show->banner);
}
