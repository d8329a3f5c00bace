#include "brawl/bot.h"

enum { STREAM_BOTS = 3100 };
#define BRAKING 3.5   // m/s^2 that it counts on
#define CUP_SPEED 3.5 // at which it means to arrive

Bot brawl_bot_make(BotKind kind, BrawlSetup setup, int player) {
    return (Bot){.kind = kind, .luck = random_stream(setup.seed, STREAM_BOTS + (uint64_t)player)};
}

static Vec2 ball_ahead(const Ball *ball, double seconds) {
    return vec2_add_scaled(vec3_on_map(ball->at), vec3_on_map(ball->velocity), seconds);
}

// The rival who will be at the cup well before this player, or NULL.
static const Ball *leader_to_cup(const Brawl *brawl, int player, Guess guess) {
    const AttemptState *state = &brawl->live.attempt->state;
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        bool is_racing = ball->phase == BALL_ROLLING && vec3_length(ball->velocity) > 1.5;
        if (ball->index != player && is_racing &&
            vec2_distance(ball_ahead(ball, 0.6), state->cups[0]) + 4 < vec2_distance(guess.at, state->cups[0]))
            return ball;
    }
    return NULL;
}

// Round any grazer that it would meet too slowly.
static Vec2 avoiding_grazers(const Brawl *brawl, Guess guess, Vec2 velocity) {
    const AttemptState *state = &brawl->live.attempt->state;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        Vec2 away = vec2_sub(guess.at, blob_ahead(blob, 0.5));
        if (blob_has_body(blob) && vec2_length(away) < 2 && vec2_length(guess.velocity) < blob->toughness + 0.3)
            velocity = vec2_add_scaled(velocity, vec2_unit(away), 4 * (2 - vec2_length(away)));
    }
    return velocity;
}

static Vec2 choose_velocity(const Bot *bot, const Brawl *brawl, int player, Guess guess) {
    const AttemptState *state = &brawl->live.attempt->state;
    Vec2 out = vec2_sub(guess.at, brawl->middle);
    double outward = greater(vec2_dot(guess.velocity, vec2_unit(out)), 0);
    if (vec2_length(out) + square(outward) / (2 * FULL_LEAN_PULL) > brawl->rules->radius - 0.7)
        return vec2_scale(vec2_unit(out), -3);

    // With the cup as good as lost, the middle is the best place to wait for the next.
    bool waits = state->cups_locked || (bot->kind == BOT_SKILLED && leader_to_cup(brawl, player, guess));
    Vec2 way = vec2_sub(waits ? brawl->middle : state->cups[0], guess.at);
    double arrival = waits ? 0 : CUP_SPEED;
    double speed = lesser(sqrt(square(arrival) + 2 * BRAKING * vec2_length(way)), bot->kind == BOT_SKILLED ? 7 : 4.5);
    // A ball that would circle its goal must slow down first.
    double aside = fabs(side_of_line((Vec2){0, 0}, vec2_unit(guess.velocity), vec2_unit(way)));
    speed = lesser(speed, sqrt(FULL_LEAN_PULL * vec2_length(way) / greater(2.5 * aside, 0.01)));
    if (!waits && vec2_length(way) < 1 && vec2_dot(way, guess.velocity) < 0 && aside < 0.5)
        return guess.velocity; // the ball itself is about to arrive
    return avoiding_grazers(brawl, guess, vec2_scale(vec2_unit(way), speed));
}

// Just inside a rival who is near the edge or the cup, and about a hill's distance away.
static bool find_hill(const Brawl *brawl, int player, Guess guess, Vec2 *hill) {
    const AttemptState *state = &brawl->live.attempt->state;
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        Vec2 place = ball_ahead(ball, 0.6);
        Vec2 inward = vec2_sub(brawl->middle, place);
        *hill = vec2_add_scaled(place, vec2_unit(inward), 1);
        bool is_worth_it = vec2_length(inward) > brawl->rules->radius - 3 || vec2_distance(place, state->cups[0]) < 2;
        if (ball->index != player && ball->phase == BALL_ROLLING && is_worth_it &&
            fabs(vec2_distance(*hill, guess.at) - brawl->rules->hill_distance) < 0.8)
            return true;
    }
    return false;
}

static Decision decide(Bot *bot, const Brawl *brawl, int player) {
    if (!bot_thinks(bot, brawl->tick))
        return (Decision){.lean = bot_last_lean(bot)};
    Guess guess = bot_foresee(bot, &brawl->live, &brawl->live.attempt->state.balls[player]);
    Vec2 lean = lean_toward_velocity(&brawl->live, guess, choose_velocity(bot, brawl, player, guess));
    // A slight tremor keeps equal bots from mirroring one another.
    lean.x += 0.03 * random_bell(&bot->luck);
    lean.z += 0.03 * random_bell(&bot->luck);
    Decision decision = {.lean = bot_fumble(bot, lean)};
    decision.heaves = !bot->no_hill && brawl->live.bending.players[player].rest_left == 0 &&
                      find_hill(brawl, player, guess, &decision.hill);
    return decision;
}

Steer brawl_bot_steer(Bot *bot, const Brawl *brawl, int player) {
    const Ball *ball = &brawl->live.attempt->state.balls[player];
    if (bot->kind != BOT_IDLE && brawl->tick % TICKS_PER_STEER == 0)
        bot_decide(bot, ball, ball->phase == BALL_ROLLING ? decide(bot, brawl, player) : (Decision){0});
    return bot->done;
}
