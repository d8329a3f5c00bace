#include "game/stage.h"

#include "game/orbit.h"
#include "ground/surface.h"
#include "render/creatures.h"
#include "render/effects.h"

#include <stdarg.h>

#define FLOAT_TIME 1.5  // seconds
#define APPEAR_TIME 0.2 // for the ball to swell on the tee
#define SINK_TIME 0.45  // for it to circle into the cup

Stage stage_make(Game *game) {
    return (Stage){.game = game, .audio = game->audio};
}

static void place_ball(Stage *stage) {
    stage->moment.ball = stage->before = stage->after = stage->moment.attempt->state.ball.at;
    stage->moment.ball_shrink = stage->moment.celebration = stage->age = stage->since_end = 0;
}

// All stages share the scene.
static void take_scene(const Stage *stage) {
    Game *game = stage->game;
    if (game->staged == stage)
        return;
    game->staged = stage;
    creatures_reset(scene_creatures(game->scene));
    effects_reset(scene_effects(game->scene));
}

void stage_show(Stage *stage, const Attempt *attempt) {
    stage->moment.attempt = attempt;
    stage->ticker = (Ticker){0};
    stage->ticked = false;
    place_ball(stage);
    for (int i = 0; i < MAX_FLOATERS; i++)
        stage->floaters[i].left = 0;
    stage->game->staged = NULL;
}

int stage_begin_frame(Stage *stage, double seconds, double speed) {
    take_scene(stage);
    stage->seconds = seconds;
    stage->shown = lesser(seconds, LONGEST_FRAME) * speed;
    return ticker_advance(&stage->ticker, seconds, speed);
}

void stage_float(Stage *stage, Vec3 at, Colour colour, double size, const char *format, ...) {
    Floater *floater = &stage->floaters[stage->next_floater];
    stage->next_floater = (stage->next_floater + 1) % MAX_FLOATERS;
    *floater = (Floater){.at = at, .colour = colour, .size = size, .left = FLOAT_TIME};
    va_list values;
    va_start(values, format);
    vsnprintf(floater->text, sizeof floater->text, format, values);
    va_end(values);
}

static void float_event(Stage *stage, const Event *event) {
    if (event->type == EVENT_COIN)
        stage_float(stage, event->at, UI_GOLD, 28, "+%d", COIN_VALUE);
    else if (event->type == EVENT_POP)
        stage_float(stage, event->at, colour_mix(UI_INK, UI_GOLD, lesser(event->chain - 1, 3) / 3),
                    28 + 4 * int_min(event->chain, 6), "+%d", event->score);
    else if (event->type == EVENT_SKIP)
        stage_float(stage, event->at, UI_INK, 24, "%s", tr("Too fast!"));
}

void stage_notice(Stage *stage) {
    const Attempt *attempt = stage->moment.attempt;
    bool leapt = vec3_distance(stage->after, attempt->state.ball.at) > 2 * TOP_SPEED * TICK;
    if (leapt || (stage->since_end > 0 && attempt->state.outcome == OUTCOME_NONE))
        place_ball(stage);
    stage->before = stage->after;
    stage->after = attempt->state.ball.at;
    stage->ticked = true;
    if (attempt->state.outcome == OUTCOME_NONE)
        stage->moment.ball_turned += TICK;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        creatures_notice(scene_creatures(stage->game->scene), event);
        effects_notice(scene_effects(stage->game->scene), attempt, event);
        if (!stage->own_scores)
            float_event(stage, event);
    }
    audio_events(stage->audio, attempt->events, attempt->event_count);
}

static void sink_into_cup(Stage *stage) {
    const Attempt *attempt = stage->moment.attempt;
    const Ball *ball = &attempt->state.ball;
    Vec2 cup = attempt->course->level->cup;
    double share = lesser(stage->since_end / SINK_TIME, 1);
    // It carries on as it came, and the cup's wall reins it in.
    Vec2 off = vec2_add_scaled(vec2_sub(vec3_on_map(ball->at), cup), vec3_on_map(ball->velocity), 0.25 * share);
    Vec2 place = vec2_add_scaled(cup, off, square(1 - share));
    double rim = surface_height(&attempt->ground.lattice, cup) + BALL_RADIUS;
    stage->moment.ball = vec2_at_height(place, lerp(ball->at.y, rim, share) - 3 * BALL_RADIUS * square(share));
    stage->moment.ball_shrink = smooth_step(3 * share - 2);
}

// The simulation stops at the outcome; the picture sees the ball off.
static void move_ball(Stage *stage) {
    const Attempt *attempt = stage->moment.attempt;
    const Ball *ball = &attempt->state.ball;
    Moment *moment = &stage->moment;
    double since = stage->since_end;
    moment->ball = ball->at;
    switch (attempt->state.outcome) {
    case OUTCOME_NONE:
        if (stage->ticked)
            moment->ball = vec3_lerp(stage->before, stage->after, stage->ticker.owed);
        moment->ball_shrink = 1 - smooth_step(stage->age / APPEAR_TIME);
        break;
    case OUTCOME_HOLED:
        moment->celebration = since;
        sink_into_cup(stage);
        break;
    case OUTCOME_OVERDRAWN:
        sink_into_cup(stage);
        break;
    case OUTCOME_FELL:
        moment->ball = vec3_add_scaled(ball->at, ball->velocity, lesser(since, 0.6));
        moment->ball_shrink = smooth_step(since / 0.6);
        break;
    case OUTCOME_DROWNED:
        moment->ball.y -= 0.5 * lesser(since, 1);
        moment->ball_shrink = smooth_step(since);
        break;
    case OUTCOME_EATEN:
        moment->ball = vec3_lerp(ball->at, vec3_add(attempt->state.blobs[attempt->state.eater].at, (Vec3){0, 0.3, 0}),
                                 smooth_step(5 * since));
        moment->ball_shrink = smooth_step(4 * since);
        break;
    default:
        break;
    }
}

void stage_end_frame(Stage *stage, const Camera *camera) {
    Game *game = stage->game;
    const Attempt *attempt = stage->moment.attempt;
    stage->age += stage->seconds;
    stage->moment.time += stage->shown;
    if (attempt->state.outcome != OUTCOME_NONE)
        stage->since_end += lesser(stage->shown, stage->seconds);
    else if (stage->ticked && stage->shown > 0)
        audio_follow(stage->audio, attempt);
    move_ball(stage);
    for (int i = 0; i < MAX_FLOATERS; i++)
        stage->floaters[i].left -= lesser(stage->shown, stage->seconds);

    audio_listen(stage->audio, camera_eye(camera), camera->target);
    effects_set_comfort(scene_effects(game->scene),
                        (Comfort){game->settings.reduced_shake, game->settings.reduced_flash});
    effects_update(scene_effects(game->scene), attempt, stage->shown);
    creatures_update(scene_creatures(game->scene), attempt, stage->shown);
}

void stage_draw(Stage *stage, const Camera *camera) {
    Game *game = stage->game;
    Camera shaken = *camera;
    shaken.width = game->target.width;
    shaken.height = game->target.height;
    shaken.target = vec3_add_scaled(camera->target, effects_shake(scene_effects(game->scene)), camera->distance);
    scene_draw(game->scene, &game->target, &shaken, &stage->moment);
    stage->moment.ball_turned = 0;
}

bool stage_locate(const Stage *stage, const Camera *camera, Vec3 place, Spot *spot) {
    bool seen = camera_project(camera, place, spot);
    *spot = canvas_from_pixels(stage->game->canvas, *spot);
    return seen;
}

void stage_draw_scores(const Stage *stage, const Camera *camera) {
    for (const Floater *floater = stage->floaters; floater < stage->floaters + MAX_FLOATERS; floater++) {
        Spot spot;
        if (floater->left <= 0 || !stage_locate(stage, camera, floater->at, &spot))
            continue;
        double age = FLOAT_TIME - floater->left;
        spot.y -= 24 + 64 * (1 - exp(-3 * age));
        Colour colour = colour_fade(floater->colour, smooth_step(age / 0.08) * smooth_step(floater->left / 0.4));
        TextStyle style = text_shadowed(text_centred(text_sized(text_coloured(TEXT_LABEL, colour), floater->size)));
        canvas_text_at(stage->game->canvas, spot, style, floater->text);
    }
}

void stage_photograph(Game *game, const Level *level, const Target *target) {
    Course *course = course_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(course);
    Stage stage = stage_make(game);
    stage_show(&stage, attempt);
    take_scene(&stage);
    game->staged = NULL;
    Camera camera = orbit_view_of(level, target->width, target->height, 0.94);
    scene_draw(game->scene, target, &camera, &stage.moment);
    attempt_destroy(attempt);
    course_destroy(course);
}
