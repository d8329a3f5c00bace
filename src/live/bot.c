#include "live/bot.h"

#include <string.h>

#include "ground/surface.h"

const char *const BOT_NAMES[BOT_KIND_COUNT] = {[BOT_IDLE] = "idle", [BOT_CLUMSY] = "clumsy", [BOT_SKILLED] = "skilled"};

enum { GROUND_LAG = 6 };   // steers by which the ground follows a lean
#define RESPONSE_TIME 0.25 // seconds in which a bot tries to reach the velocity that it wants
#define CLUMSY_ERROR 0.18  // radians, as a deviation
#define ROLLING_SHARE (5.0 / 7)

bool bot_thinks(const Bot *bot, int tick) {
    int steers = bot->kind == BOT_CLUMSY ? 8 : 3;
    return tick / TICKS_PER_STEER % steers == 0;
}

Vec2 bot_last_lean(const Bot *bot) {
    return bot->pending[BOT_DELAY - 1].lean;
}

static double key_for(double part) {
    const double sine_of_a_sixteenth_turn = 0.383;
    return fabs(part) > sine_of_a_sixteenth_turn ? copysign(1, part) : 0;
}

Vec2 bot_fumble(Bot *bot, Vec2 lean) {
    if (bot->kind != BOT_CLUMSY)
        return lean;
    if (vec2_length(lean) < 0.35)
        return (Vec2){0, 0};
    Vec2 way = vec2_unit(vec2_add_scaled(lean, (Vec2){-lean.z, lean.x}, CLUMSY_ERROR * random_bell(&bot->luck)));
    return vec2_unit((Vec2){key_for(way.x), key_for(way.z)});
}

void bot_decide(Bot *bot, const Ball *ball, Decision decision) {
    Decision due = bot->pending[0];
    Vec2 hill = vec2_sub(due.hill, vec3_on_map(ball->at));
    bot->done = steer_make(due.lean, due.heaves ? &hill : NULL);
    memmove(bot->pending, bot->pending + 1, (BOT_DELAY - 1) * sizeof(Decision));
    bot->pending[BOT_DELAY - 1] = decision;
}

void guess_roll(Guess *guess, const LiveRules *rules, Vec2 lean, double seconds) {
    Vec2 pull = vec2_scale(lean_faded(rules, lean, guess->velocity), FULL_LEAN_PULL);
    guess->velocity = vec2_add_scaled(guess->velocity, pull, seconds);
    guess->at = vec2_add_scaled(guess->at, guess->velocity, seconds);
}

Vec2 pull_of_slope(const LiveAttempt *live, Vec2 place) {
    Vec2 slope = surface_at(&live->level.lattice, place).slope;
    return vec2_scale(slope, -ROLLING_SHARE * live->level.physics.gravity / (1 + vec2_dot(slope, slope)));
}

Guess bot_foresee(const Bot *bot, const LiveAttempt *live, const Ball *ball) {
    Guess guess = {vec3_on_map(ball->at), vec3_on_map(ball->velocity)};
    for (int i = -GROUND_LAG; i < BOT_DELAY; i++) {
        guess.velocity = vec2_add_scaled(guess.velocity, pull_of_slope(live, guess.at), STEER_TIME);
        guess_roll(&guess, &live->bending.rules, i < 0 ? steer_lean(bot->done) : bot->pending[i].lean, STEER_TIME);
    }
    return guess;
}

Vec2 lean_toward_velocity(const LiveAttempt *live, Guess guess, Vec2 velocity) {
    Vec2 pull = vec2_scale(vec2_sub(velocity, guess.velocity), 1 / RESPONSE_TIME);
    Vec2 lean = vec2_scale(vec2_sub(pull, pull_of_slope(live, guess.at)), 1 / FULL_LEAN_PULL);
    Vec2 ahead = vec2_unit(guess.velocity);
    double forward = vec2_dot(lean, ahead);
    if (vec2_length(lean) <= 1)
        return lean;
    if (forward <= 0 || vec2_length(guess.velocity) < 2.5)
        return vec2_unit(lean);
    Vec2 side = {-ahead.z, ahead.x};
    double aside = clamp(vec2_dot(lean, side), -1, 1);
    return vec2_add_scaled(vec2_scale(side, aside), ahead, sqrt(1 - square(aside)));
}

Vec2 blob_ahead(const Blob *blob, double seconds) {
    return vec2_add_scaled(vec3_on_map(blob->at), vec3_on_map(blob->velocity), lesser(seconds, 0.8));
}
