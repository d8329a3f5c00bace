#include "view/live/live_view.h"

#include "ground/surface.h"
#include "view/ease.h"

#define BANNER_TIME 1.8 // seconds
enum { HURRY_SECONDS = 10, SIGHT_SAMPLES = 8 };

LiveView live_view_make(Game *game, const Attempt *attempt) {
    LiveView view = {.view = attempt_view_make(game),
                     .camera = camera_make(game->target.width, game->target.height),
                     .banner_age = BANNER_TIME,
                     .cups_were_open = attempt_cups_are_open(attempt)};
    attempt_view_show(&view.view, attempt);
    view.view.own_scores = true;
    view.view.moment.bending = 0.9;
    return view;
}

void live_view_notice(LiveView *view) {
    const Attempt *attempt = view->view.moment.attempt;
    attempt_view_notice(&view->view);
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++)
        if (event->type == EVENT_SKIP)
            attempt_view_float(&view->view, event->at, UI_INK, 26, "%s", tr("Too fast!"));
}

void live_view_announce(LiveView *view, const char *text) {
    utf8_copy(view->banner, sizeof view->banner, text);
    view->banner_age = 0;
}

const char *loss_in_words(Outcome outcome) {
    switch (outcome) {
    case OUTCOME_EATEN:
        return tr("Eaten!");
    case OUTCOME_TIMEOUT:
        return tr("Out of time.");
    case OUTCOME_DROWNED:
        return tr("In the water!");
    default:
        return tr("Over the edge!");
    }
}

void live_view_sound_clock(const LiveView *view, int ticks_left) {
    if (ticks_left > 0 && ticks_left <= HURRY_SECONDS * TICKS_PER_SECOND && ticks_left % TICKS_PER_SECOND == 0)
        audio_cue_step(view->view.audio, CUE_CLOCK, HURRY_SECONDS - ticks_left / TICKS_PER_SECOND);
}

void live_view_update(LiveView *view, const LiveAttempt *live, double seconds) {
    const Target *target = &view->view.game->target;
    view->camera.width = target->width;
    view->camera.height = target->height;
    view->banner_age += seconds;
    for (int i = 0; i < live->attempt->state.ball_count; i++) {
        const Bender *player = &live->bending.players[i];
        bool is_running = view->view.shown > 0 && live->attempt->state.outcome == OUTCOME_NONE;
        if (is_running && player->heave > 0 && player->heave < 1)
            audio_creak(view->view.audio, vec2_at_height(player->hill, live->attempt->state.balls[i].at.y), 3);
    }
}

void live_view_aim(LiveView *view, Vec3 target, double distance, double seconds) {
    distance *=
        greater(0.7 * view->camera.height / view->camera.width, 1); // an upright screen sees little to the sides
    view->camera.target = vec3_lerp(view->camera.target, target, ease_share(3.5, seconds));
    ease(&view->camera.distance, distance, 2.5, seconds);
}

static void mark_player(const LiveView *view, const LiveAttempt *live, int index, Markers *markers) {
    const AttemptState *state = &live->attempt->state;
    const Lattice *ground = &live->attempt->ground.lattice;
    const Bender *player = &live->bending.players[index];
    double radius = live->playfield->rules.ball_radius;
    Colour colour = state->ball_count > 1 ? numbered_ball(index)->colour : UI_INK;
    Vec3 ball = view->view.moment.balls[index].at;
    Vec2 lean = view->leans[index];
    if (vec2_length(lean) > 0.1) {
        Vec2 start = vec2_add_scaled(vec3_on_map(ball), vec2_unit(lean), radius + 0.25);
        markers_ground_line(markers, ground, start, vec2_add_scaled(start, lean, 1.1 / greater(vec2_length(lean), 1)),
                            (Stroke){.colour = colour_fade(colour, 0.8), .width = 3, .arrow = true});
    }
    if (player->heave > 0)
        markers_ground_ring(markers, ground, player->hill, 0.57 * live->bending.rules.hill_span,
                            (Stroke){.colour = state->ball_count > 1 ? colour : UI_GOLD, .width = 3, .dash = 0.4});
    if (state->tick < state->balls[index].safe_until && state->blob_count > 0)
        markers_ghost(markers, ball, radius + 0.2 + 0.04 * sin(14 * view->view.moment.time), UI_BLUE);
}

Markers *live_view_mark(const LiveView *view, const LiveAttempt *live, const Camera *camera) {
    const Attempt *attempt = live->attempt;
    Markers *markers = scene_markers(view->view.game->scene, camera);
    for (int i = 0; i < attempt->state.ball_count; i++)
        if (attempt->state.balls[i].phase == BALL_ROLLING)
            mark_player(view, live, i, markers);
    double pulse = fmod(view->view.moment.time, 1);
    bool beckons = attempt_cups_are_open(attempt) && attempt->state.outcome == OUTCOME_NONE;
    for (int i = 0; i < live->level.cup_count && beckons; i++)
        markers_ground_ring(markers, &attempt->ground.lattice, attempt->state.cups[i],
                            live->playfield->rules.cup_radius + 0.15 + pulse,
                            (Stroke){.colour = colour_fade(UI_GOLD, 1 - pulse), .width = 4});
    return markers;
}

// Roughly: a blob counts as a sphere, and the ground is sampled.
static bool is_hidden(const Attempt *attempt, Vec3 ball, Vec3 eye) {
    Vec3 way = vec3_unit(vec3_sub(eye, ball));
    for (const Blob *blob = attempt->state.blobs; blob < attempt->state.blobs + attempt->state.blob_count; blob++) {
        Vec3 middle = {blob->at.x, blob->at.y + 0.5 * blob->size, blob->at.z};
        Vec3 nearest = vec3_add_scaled(ball, way, greater(vec3_dot(vec3_sub(middle, ball), way), 0));
        if (blob_has_body(blob) && !blob_kind(blob)->burrows && vec3_distance(middle, nearest) < 0.8 * blob->size)
            return true;
    }
    for (int i = 1; i <= SIGHT_SAMPLES; i++) {
        Vec3 sample = vec3_add_scaled(ball, way, 0.5 * i);
        if (lattice_covers(&attempt->ground.lattice, vec3_on_map(sample)) &&
            sample.y < surface_height(&attempt->ground.lattice, vec3_on_map(sample)))
            return true;
    }
    return false;
}

void ball_icon_draw(Canvas *canvas, const BallStyle *style, Spot middle, double size) {
    canvas_disc(canvas, middle, size / 2 + 1, colour_fade(UI_NIGHT, 0.8));
    canvas_icon(canvas, ICON_BALL, middle, size, style->colour);
    canvas_icon(canvas, style->icon, middle, size, style->second);
}

void live_view_draw_balls(const LiveView *view, const Camera *camera) {
    const Moment *moment = &view->view.moment;
    const Attempt *attempt = moment->attempt;
    Canvas *canvas = view->view.game->canvas;
    for (int i = 0; i < attempt->state.ball_count; i++) {
        Vec3 ball = moment->balls[i].at;
        double pixels = 2 * attempt->playfield->rules.ball_radius * camera_scale_at(camera, ball);
        Spot spot;
        if (attempt->state.balls[i].phase == BALL_ROLLING && is_hidden(attempt, ball, camera_eye(camera)) &&
            attempt_view_locate(&view->view, camera, ball, &spot))
            ball_icon_draw(canvas, moment_ball_style(moment, i), spot, pixels / canvas_pixels_per_unit(canvas));
    }
    attempt_view_draw_scores(&view->view, camera);
}

void live_view_draw_banner(const LiveView *view) {
    Ui *ui = view->view.game->ui;
    double opacity = smooth_step((BANNER_TIME - view->banner_age) / 0.4) * smooth_step(view->banner_age / 0.15);
    Rect screen = ui_screen(ui);
    if (opacity > 0)
        ui_text(ui, (Rect){screen.x, 140 - 20 * opacity, screen.w, 70},
                text_shadowed(text_centred(text_coloured(text_sized(TEXT_TITLE, 52), colour_fade(UI_INK, opacity)))),
                view->banner);
}

void live_view_point_to(const LiveView *view, const Camera *camera, Vec3 place, Icon icon, Colour colour) {
    Canvas *canvas = view->view.game->canvas;
    Rect room = rect_inset(canvas_bounds(canvas), 20, 20);
    Spot middle = rect_middle(room);
    Spot spot;
    if (attempt_view_locate(&view->view, camera, place, &spot) && rect_holds(canvas_bounds(canvas), spot))
        return;
    CameraAxes axes = camera_axes(camera);
    Vec3 way = vec3_sub(place, camera->target);
    Spot out = {vec3_dot(way, axes.right), -vec3_dot(way, axes.up)};
    double reach = 1 / greater(greater(2 * fabs(out.x) / room.w, 2 * fabs(out.y) / room.h), 1e-9);
    spot = (Spot){middle.x + out.x * reach, middle.y + out.y * reach};
    canvas_disc(canvas, spot, 17, colour_fade(UI_NIGHT, 0.7));
    canvas_icon(canvas, icon, spot, 24, colour);
}

void live_view_draw_clock(const LiveView *view, Rect box, int ticks_left) {
    Game *game = view->view.game;
    int seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Colour urgency = seconds <= HURRY_SECONDS ? UI_RED : UI_INK;
    Rect clock = rect_centred(box, 84, 40);
    canvas_icon(game->canvas, ICON_CLOCK, rect_middle(rect_cut_left(&clock, 30, 6)), 26, urgency);
    ui_textf(game->ui, clock, text_shadowed(text_coloured(text_sized(TEXT_TITLE, 32), urgency)), "%d", seconds);
}
