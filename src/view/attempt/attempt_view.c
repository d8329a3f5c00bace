#include "view/attempt/attempt_view.h"

#include "render/blobs/blob_meshes.h"
#include "render/effects/effects.h"
#include "view/attempt/orbit_camera.h"
#include "view/ease.h"

#include <stdarg.h>

#define FLOAT_TIME 1.5 // seconds

AttemptView attempt_view_make(Game *game) {
    return (AttemptView){.game = game, .audio = game->audio};
}

// All views share the scene.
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
    view->will_lose = false;
    view->since_end = 0;
    view->moment.celebration = 0;
    view->moment.cup_shut = attempt_cups_are_open(attempt) ? 0 : 1;
    for (int i = 0; i < attempt->state.ball_count; i++) {
        view->balls[i] = ball_motion_start(&attempt->state.balls[i]);
        view->moment.balls[i] = moment_of(attempt).balls[i];
    }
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
    utf8_copy(floater->text, sizeof floater->text, phrase_list(format, values));
    va_end(values);
}

static void float_event(AttemptView *view, const Event *event) {
    if (event->type == EVENT_COIN)
        attempt_view_float(view, event->at, UI_GOLD, 28, "+%d", view->moment.attempt->playfield->rules.coin_value);
    else if (event->type == EVENT_POP)
        attempt_view_float(view, event->at, colour_mix(UI_INK, UI_GOLD, lesser(event->chain - 1, 3) / 3),
                           28 + 4 * int_min(event->chain, 6), "+%d", event->score);
    else if (event->type == EVENT_SKIP && view->will_lose)
        attempt_view_float(view, event->at, UI_INK, 24, "%s", tr("Too fast!"));
}

void attempt_view_notice(AttemptView *view) {
    const Attempt *attempt = view->moment.attempt;
    for (int i = 0; i < attempt->state.ball_count; i++)
        ball_motion_follow(&view->balls[i], &attempt->state.balls[i]);
    view->ticked = true;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        blob_meshes_notice(scene_blobs(view->game->scene), event);
        effects_notice(scene_effects(view->game->scene), attempt, event);
        if (!view->own_scores)
            float_event(view, event);
    }
    audio_events(view->audio, attempt->events, attempt->event_count);
}

static void move_balls(AttemptView *view, double blend) {
    const Attempt *attempt = view->moment.attempt;
    for (int i = 0; i < attempt->state.ball_count; i++) {
        const Ball *ball = &attempt->state.balls[i];
        BallMotion *motion = &view->balls[i];
        if (!view->ticked || ball->phase != motion->phase)
            ball_motion_follow(motion, ball);
        motion->age += ball->phase == BALL_ENDED ? lesser(view->shown, view->seconds) : view->seconds;
        view->moment.balls[i] = ball_motion_shown(motion, attempt, ball, blend);
    }
}

void attempt_view_end_frame(AttemptView *view, const Camera *camera) {
    Game *game = view->game;
    Moment *moment = &view->moment;
    const Attempt *attempt = moment->attempt;
    bool is_over = attempt->state.outcome != OUTCOME_NONE;
    double blend = view->ticked && !is_over ? view->ticker.owed : 1;
    view->since_end = is_over ? view->since_end + lesser(view->shown, view->seconds) : 0;
    moment->time += view->shown;
    moment->roll_time = (attempt->state.tick - 1 + blend) * TICK;
    moment->celebration = attempt->state.outcome == OUTCOME_HOLED ? view->since_end : 0;
    moment->style = ball_style_named(game->settings.ball);
    moment->trail = trail_style_named(game->settings.trail);
    ease(&moment->cup_shut, attempt_cups_are_open(attempt) ? 0 : 1, 6, view->seconds);
    if (!is_over && view->ticked && view->shown > 0)
        audio_follow(view->audio, attempt);
    move_balls(view, blend);
    for (int i = 0; i < MAX_FLOATERS; i++)
        view->floaters[i].left -= lesser(view->shown, view->seconds);

    audio_listen(view->audio, camera_eye(camera), camera->target);
    effects_set_comfort(scene_effects(game->scene),
                        (Comfort){game->settings.reduced_shake, game->settings.reduced_flash});
    effects_update(scene_effects(game->scene), attempt, view->shown);
    blob_meshes_update(scene_blobs(game->scene), attempt, view->shown);
}

void attempt_view_draw(const AttemptView *view, const Camera *camera) {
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
    Moment moment = moment_of(attempt);
    scene_draw(game->scene, target, &camera, &moment);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
}
