#include "rush/bot.h"

static const Driving DRIVING[BOT_KIND_COUNT] = {
    [BOT_CLUMSY] = {.top_speed = 4.5, .grip = 2.5, .braking = 2, .cup_speed = 2},
    [BOT_SKILLED] = {.top_speed = 9, .grip = 5, .braking = 3.5, .cup_speed = 3.2},
};

#define PATIENCE 60     // seconds
#define GUARD_SIGHT 6.0 // metres
#define RUN_UP 4.5      // that it takes to reach a guard's toughness

Places rush_route(const Level *level, bool is_safe) {
    return is_safe && level->rush.safe_route.count > 0 ? level->rush.safe_route : level->rush.route;
}

RushBot rush_bot_make(Bot bot, const Level *level, Places route) {
    return (RushBot){.bot = bot, .line = racing_line_make(level, route, DRIVING[bot.kind]), .checkpoint = -1};
}

void rush_bot_free(RushBot *bot) {
    racing_line_free(&bot->line);
}

static void keep_track(RushBot *bot, const Rush *rush) {
    const Ball *ball = rush_ball(rush);
    const Level *level = &rush->live.level;
    if (rush->phase == RUSH_LOST)
        bot->progress = bot->restart;
    else if (ball->phase == BALL_IN_PIPE)
        bot->progress = racing_line_nearest(&bot->line, bot->progress, level->pipes[ball->pipe].to);
    else
        bot->progress = racing_line_nearest_ahead(&bot->line, bot->progress, 4, vec3_on_map(ball->at));
    if (bot->progress > bot->furthest) {
        bot->furthest = bot->progress;
        bot->furthest_tick = rush->tick;
    }
    if (rush->checkpoint != bot->checkpoint) {
        bot->checkpoint = rush->checkpoint;
        bot->restart = racing_line_nearest_ahead(&bot->line, bot->progress, 6, level->beacons[rush->checkpoint].at);
    }
}

static Vec2 velocity_toward(Guess guess, Vec2 place, double speed) {
    return vec2_scale(vec2_unit(vec2_sub(place, guess.at)), speed);
}

static Vec2 follow_line(const RushBot *bot, Guess guess) {
    int here = racing_line_nearest_ahead(&bot->line, bot->progress, 5, guess.at);
    double speed = vec2_length(guess.velocity);
    const LinePoint *target = racing_line_ahead(&bot->line, here, greater(1.2, 0.5 * speed));
    // Once the guess has overshot a cup or a pipe, the ball itself is about to arrive.
    if (target->ends_leg && vec2_distance(target->at, guess.at) < 0.3 * speed &&
        vec2_dot(vec2_sub(target->at, guess.at), guess.velocity) < 0)
        return guess.velocity;
    return velocity_toward(guess, target->at, racing_line_ahead(&bot->line, here, 0.2 * speed)->speed);
}

// A guard is in view when the line passes near it soon. At the line's end, every guard is.
static const Blob *guard_to_hit(const RushBot *bot, const Rush *rush) {
    const AttemptState *state = &rush->live.attempt->state;
    const Blob *nearest = NULL;
    double least = INFINITY;
    double left = bot->line.points[bot->line.count - 1].along - bot->line.points[bot->progress].along;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob->is_guard || !blob_has_body(blob))
            continue;
        Vec2 place = vec3_on_map(blob->at);
        double distance = vec2_distance(place, vec3_on_map(rush_ball(rush)->at));
        int passing = racing_line_nearest_ahead(&bot->line, bot->progress, GUARD_SIGHT + 2, place);
        bool is_in_view = left < 4 || vec2_distance(bot->line.points[passing].at, place) < 3.5;
        if (is_in_view && distance < least && (left < 4 || distance < 2 * GUARD_SIGHT)) {
            least = distance;
            nearest = blob;
        }
    }
    return nearest;
}

static Vec2 charge(RushBot *bot, const Rush *rush, const Blob *guard, Guess guess) {
    Vec2 ball = vec3_on_map(rush_ball(rush)->at);
    double speed = vec2_length(guess.velocity);
    Vec2 place = blob_ahead(guard, vec2_distance(ball, vec3_on_map(guard->at)) / greater(speed, 1));
    Vec2 way = vec2_sub(place, guess.at);
    double distance = vec2_length(way);
    if (vec2_dot(way, guess.velocity) < 0 && vec2_dot(vec2_sub(place, ball), guess.velocity) > 0)
        return guess.velocity; // too late to steer
    double closing = greater(vec2_dot(guess.velocity, vec2_unit(way)), 0);
    if (square(closing) + FULL_LEAN_PULL * (distance - 0.5) < square(guard->toughness))
        bot->backs_off = true;
    if (distance > RUN_UP)
        bot->backs_off = false;
    return velocity_toward(guess, place, bot->backs_off ? -2.5 : greater(guard->toughness + 2, speed));
}

static Vec2 choose_lean(RushBot *bot, const Rush *rush) {
    Guess guess = bot_foresee(&bot->bot, &rush->live, rush_ball(rush));
    const Blob *guard = guard_to_hit(bot, rush);
    Vec2 velocity = guard ? charge(bot, rush, guard, guess) : follow_line(bot, guess);
    return bot_fumble(&bot->bot, lean_toward_velocity(&rush->live, guess, velocity));
}

Steer rush_bot_steer(RushBot *bot, const Rush *rush) {
    if (bot->bot.kind == BOT_IDLE || rush->tick % TICKS_PER_STEER != 0)
        return bot->bot.done;
    keep_track(bot, rush);
    Decision decision = {0};
    if (rush_ball(rush)->phase == BALL_ROLLING)
        decision.lean = bot_thinks(&bot->bot, rush->tick) ? choose_lean(bot, rush) : bot_last_lean(&bot->bot);
    bot_decide(&bot->bot, rush_ball(rush), decision);
    return bot->bot.done;
}

bool rush_bot_gives_up(const RushBot *bot, const Rush *rush) {
    return rush->tick - bot->furthest_tick >= ticks_in(PATIENCE);
}
