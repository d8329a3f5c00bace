#include "view/attempt_view.h"

#include "ground/surface.h"
#include "render/blobs/blob_meshes.h"
#include "render/effects/effects.h"
#include "view/orbit_camera.h"

#include <stdarg.h>

#define FLOAT_TIME 1.5  // seconds
#define APPEAR_TIME 0.2 // for the ball to swell on the tee
#define SINK_TIME 0.45  // for it to circle into the cup

AttemptView attempt_view_make(Game *game) {
    return (AttemptView){.game = game, .audio = game->audio};
}

static void place_ball(AttemptView *view) {
    view->moment.balls[0].at = view->before = view->after = view->moment.attempt->state.balls[0].at;
    view->moment.balls[0].shrink = view->moment.celebration = view->age = view->since_end = 0;
}

// All stages share the scene.
static void take_scene(const AttemptView *view) {
    Game *game = view->game;
    if (game->shown_view == view)
        return;
    game->shown_view = view;
    blob_meshes_reset(scene_blobs(game->scene));
    effects_reset(scene_effects(game->scene));
}

void attempt_view_show(AttemptView *view, const Attempt *attempt) {
    view->moment.attempt = attempt;
    view->ticker = (Ticker){0};
    view->ticked = false;
    place_ball(view);
    for (int i = 0; i < MAX_FLOATERS; i++)
        view->floaters[i].left = 0;
    view->game->shown_view = NULL;
}

int attempt_view_begin_frame(AttemptView *view, double seconds, double speed) {
    take_scene(view);
    view->seconds = seconds;
    view->shown = lesser(seconds, LONGEST_FRAME) * speed;
    return ticker_advance(&view->ticker, seconds, speed);
}

void attempt_view_float(AttemptView *view, Vec3 at, Colour colour, double size, const char *format, ...) {
    Floater *floater = &view->floaters[view->next_floater];
    view->next_floater = (view->next_floater + 1) % MAX_FLOATERS;
    *floater = (Floater){.at = at, .colour = colour, .size = size, .left = FLOAT_TIME};
    va_list values;
    va_start(values, format);
    vsnprintf(floater->text, sizeof floater->text, format, values);
    va_end(values);
}

static void float_event(AttemptView *view, const Event *event) {
    if (event->type == EVENT_COIN)
        attempt_view_float(view, event->at, UI_GOLD, 28, "+%d", view->moment.attempt->playfield->rules.coin_value);
    else if (event->type == EVENT_POP)
        attempt_view_float(view, event->at, colour_mix(UI_INK, UI_GOLD, lesser(event->chain - 1, 3) / 3),
                           28 + 4 * int_min(event->chain, 6), "+%d", event->score);
    else if (event->type == EVENT_SKIP)
        attempt_view_float(view, event->at, UI_INK, 24, "%s", tr("Too fast!"));
}

void attempt_view_notice(AttemptView *view) {
    const Attempt *attempt = view->moment.attempt;
    bool leapt = vec3_distance(view->after, attempt->state.balls[0].at) > 2 * TOP_SPEED * TICK;
    if (leapt || (view->since_end > 0 && attempt->state.outcome == OUTCOME_NONE))
        place_ball(view);
    view->before = view->after;
    view->after = attempt->state.balls[0].at;
    view->ticked = true;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        blob_meshes_notice(scene_blobs(view->game->scene), event);
        effects_notice(scene_effects(view->game->scene), attempt, event);
        if (!view->own_scores)
            float_event(view, event);
    }
    audio_events(view->audio, attempt->events, attempt->event_count);
}

static void sink_into_cup(AttemptView *view) {
    const Attempt *attempt = view->moment.attempt;
    const Ball *ball = &attempt->state.balls[0];
    Vec2 cup = attempt->playfield->level->cups[0].at;
    double share = lesser(view->since_end / SINK_TIME, 1);
    // It carries on as it came, and the cup's wall reins it in.
    Vec2 off = vec2_add_scaled(vec2_sub(vec3_on_map(ball->at), cup), vec3_on_map(ball->velocity), 0.25 * share);
    Vec2 place = vec2_add_scaled(cup, off, square(1 - share));
    double rim = surface_height(&attempt->ground.lattice, cup) + BALL_RADIUS;
    view->moment.balls[0].at = vec2_at_height(place, lerp(ball->at.y, rim, share) - 3 * BALL_RADIUS * square(share));
    view->moment.balls[0].shrink = smooth_step(3 * share - 2);
}

// The simulation stops at the outcome; the picture sees the ball off.
static void move_ball(AttemptView *view) {
    const Attempt *attempt = view->moment.attempt;
    const Ball *ball = &attempt->state.balls[0];
    Moment *moment = &view->moment;
    double since = view->since_end;
    moment->balls[0].at = ball->at;
    switch (attempt->state.outcome) {
    case OUTCOME_NONE:
        if (view->ticked)
            moment->balls[0].at = vec3_lerp(view->before, view->after, view->ticker.owed);
        moment->balls[0].shrink = 1 - smooth_step(view->age / APPEAR_TIME);
        break;
    case OUTCOME_HOLED:
        moment->celebration = since;
        sink_into_cup(view);
        break;
    case OUTCOME_OVERDRAWN:
        sink_into_cup(view);
        break;
    case OUTCOME_FELL:
        moment->balls[0].at = vec3_add_scaled(ball->at, ball->velocity, lesser(since, 0.6));
        moment->balls[0].shrink = smooth_step(since / 0.6);
        break;
    case OUTCOME_DROWNED:
        moment->balls[0].at.y -= 0.5 * lesser(since, 1);
        moment->balls[0].shrink = smooth_step(since);
        break;
    case OUTCOME_EATEN:
        moment->balls[0].at =
            vec3_lerp(ball->at, vec3_add(attempt->state.blobs[attempt->state.balls[0].eater].at, (Vec3){0, 0.3, 0}),
                      smooth_step(5 * since));
        moment->balls[0].shrink = smooth_step(4 * since);
        break;
    default:
        break;
    }
}

void attempt_view_end_frame(AttemptView *view, const Camera *camera) {
    Game *game = view->game;
    const Attempt *attempt = view->moment.attempt;
    view->age += view->seconds;
    view->moment.time += view->shown;
    view->moment.roll_time = attempt->state.tick * TICK;
    for (int i = 1; i < attempt->state.ball_count; i++)
        view->moment.balls[i] = moment_of(attempt).balls[i];
    if (attempt->state.outcome != OUTCOME_NONE)
        view->since_end += lesser(view->shown, view->seconds);
    else if (view->ticked && view->shown > 0)
        audio_follow(view->audio, attempt);
    move_ball(view);
    for (int i = 0; i < MAX_FLOATERS; i++)
        view->floaters[i].left -= lesser(view->shown, view->seconds);

    audio_listen(view->audio, camera_eye(camera), camera->target);
    effects_set_comfort(scene_effects(game->scene),
                        (Comfort){game->settings.reduced_shake, game->settings.reduced_flash});
    effects_update(scene_effects(game->scene), attempt, view->shown);
    blob_meshes_update(scene_blobs(game->scene), attempt, view->shown);
}

void attempt_view_draw(AttemptView *view, const Camera *camera) {
    Game *game = view->game;
    Camera shaken = *camera;
    shaken.width = game->target.width;
    shaken.height = game->target.height;
    shaken.target = vec3_add_scaled(camera->target, effects_shake(scene_effects(game->scene)), camera->distance);
    scene_draw(game->scene, &game->target, &shaken, &view->moment);
}

bool attempt_view_locate(const AttemptView *view, const Camera *camera, Vec3 place, Spot *spot) {
    bool seen = camera_project(camera, place, spot);
    *spot = canvas_from_pixels(view->game->canvas, *spot);
    return seen;
}

void attempt_view_draw_scores(const AttemptView *view, const Camera *camera) {
    for (const Floater *floater = view->floaters; floater < view->floaters + MAX_FLOATERS; floater++) {
        Spot spot;
        if (floater->left <= 0 || !attempt_view_locate(view, camera, floater->at, &spot))
            continue;
        double age = FLOAT_TIME - floater->left;
        spot.y -= 24 + 64 * (1 - exp(-3 * age));
        Colour colour = colour_fade(floater->colour, smooth_step(age / 0.08) * smooth_step(floater->left / 0.4));
        TextStyle style = text_shadowed(text_centred(text_sized(text_coloured(TEXT_LABEL, colour), floater->size)));
        canvas_text_at(view->game->canvas, spot, style, floater->text);
    }
}

void attempt_view_photograph(Game *game, const Level *level, const Target *target) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    AttemptView view = attempt_view_make(game);
    attempt_view_show(&view, attempt);
    take_scene(&view);
    game->shown_view = NULL;
    Camera camera = orbit_view_of(level, target->width, target->height, 0.94);
    scene_draw(game->scene, target, &camera, &view.moment);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
}
