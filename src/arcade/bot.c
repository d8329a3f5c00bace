// It pictures where each of a few leans would take the ball, as roughly as a player does, and takes the best.
#include "arcade/bot.h"

#include "base/turn.h"

enum { LOOK_STEPS = 22, STEPS_A_SLOPE = 4, HILL_HOLD = 16, HILL_REST = 45 };
#define LOOK_STEP 0.05 // seconds

// To the nearest place where the ball would be lost.
static double danger_distance(const Arcade *arcade, Vec2 place) {
    const Level *level = &arcade->live.level;
    double least = INFINITY;
    for (const Gap *gap = arcade->gaps.items; gap < arcade->gaps.items + arcade->gaps.count; gap++)
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, gap->from, gap->to)));
    for (int i = 0; i < level->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        if (SURFACE_KINDS[area->kind].is_water)
            least = lesser(least, vec2_distance(place, area->at) - 0.8 * area->radius);
    }
    return least;
}

// What it is worth to be so, at the end of a look ahead.
static double prospect(const Arcade *arcade, Guess guess, double time) {
    const AttemptState *state = &arcade->live.attempt->state;
    double speed = vec2_length(guess.velocity);
    double best = -INFINITY;
    Vec2 ahead = vec2_add_scaled(guess.at, guess.velocity, 0.35);
    if (arcade->foes == 0)
        return -3 * vec2_distance(ahead, state->cups[0]) - speed;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob_is_foe(blob))
            continue;
        double distance = vec2_distance(ahead, blob_ahead(blob, time));
        double lack = greater(blob->toughness + 0.6 - speed, 0);
        best = greater(best, -fabs(distance - 1.5 * lack) - 2.5 * lack);
    }
    return best + 0.5 * lesser(speed, 6) - 6 * greater(3 - danger_distance(arcade, ahead), 0);
}

static double worth_of(const Arcade *arcade, Guess guess, Vec2 lean) {
    const AttemptState *state = &arcade->live.attempt->state;
    double safe_for = (arcade_ball(arcade)->safe_until - state->tick) * TICK;
    double worth = 0;
    double time = 0;
    Vec2 pull = {0, 0};
    for (int step = 0; step < LOOK_STEPS; step++) {
        if (step % STEPS_A_SLOPE == 0)
            pull = pull_of_slope(&arcade->live, guess.at);
        guess.velocity = vec2_add_scaled(guess.velocity, pull, LOOK_STEP);
        guess_roll(&guess, &arcade->live.bending.rules, lean, LOOK_STEP);
        time = BOT_DELAY * STEER_TIME + step * LOOK_STEP;
        double speed = vec2_length(guess.velocity);
        double soon = 1 - 0.5 * step / LOOK_STEPS;
        if (danger_distance(arcade, guess.at) < 1.2)
            return worth - 150 * soon - 5 * speed;
        if (!lattice_covers(&arcade->live.level.lattice, guess.at))
            return worth - 25 * soon + prospect(arcade, guess, time);
        if (arcade->foes == 0 && speed < 4 && vec2_distance(guess.at, state->cups[0]) < 0.25)
            return 30 * soon;
        for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count && worth <= 0; blob++) {
            double miss = vec2_distance(guess.at, blob_ahead(blob, time)) / (BLOB_RADIUS * blob->size + BALL_RADIUS);
            if (!blob_is_foe(blob) || miss > 1.6)
                continue;
            if (speed < blob->toughness + 0.25 && time > safe_for)
                return -100 * soon + 5 * (speed - blob->toughness) + 10 * miss;
            if (miss < 0.8 && speed > blob->toughness)
                worth = 20 * soon + 4 * (1 - miss);
        }
    }
    return worth + prospect(arcade, guess, time) * (worth > 0 ? 0.5 : 1);
}

// Of none, and sixteen ways at two strengths.
static Vec2 best_lean(const Arcade *arcade, Guess guess) {
    enum { WAYS = 16 };
    Vec2 best = {0, 0};
    double most = worth_of(arcade, guess, best);
    for (int i = 0; i < 2 * WAYS; i++) {
        Vec2 lean = vec2_scale(turn_direction((double)i / WAYS), i < WAYS ? 1 : 0.4);
        double worth = worth_of(arcade, guess, lean);
        if (worth > most) {
            most = worth;
            best = lean;
        }
    }
    return best;
}

// Straight for the cup, unless that way lies danger.
static Vec2 lean_for_cup(const Arcade *arcade, Guess guess) {
    Vec2 cup = arcade->live.attempt->state.cups[0];
    Vec2 way = vec2_sub(cup, guess.at);
    Vec2 velocity = vec2_scale(vec2_unit(way), lesser(2 + 0.6 * vec2_length(way), 5));
    if (vec2_dot(way, guess.velocity) < 0 &&
        vec2_dot(vec2_sub(cup, vec3_on_map(arcade_ball(arcade)->at)), guess.velocity) > 0)
        return (Vec2){0, 0}; // too late to steer
    if (danger_distance(arcade, vec2_add_scaled(guess.at, velocity, 0.4)) < 1)
        return best_lean(arcade, guess);
    return lean_toward_velocity(&arcade->live, guess, velocity);
}

// Under the toughest foe that is near, and yet too far for the hill to upset the ball.
static bool find_hill(const Arcade *arcade, Guess guess, Vec2 *hill) {
    const AttemptState *state = &arcade->live.attempt->state;
    double most = 0;
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        Vec2 at = blob_ahead(blob, 0.45);
        double distance = vec2_distance(at, vec2_add_scaled(guess.at, guess.velocity, 0.3));
        if (blob_is_foe(blob) && arcade->dazed[i] == 0 && distance > 2.2 && distance < 6 &&
            blob->toughness - 0.2 * distance > most) {
            most = blob->toughness - 0.2 * distance;
            *hill = at;
        }
    }
    return most > 0;
}

static Decision decide(Bot *bot, const Arcade *arcade) {
    Guess guess = bot_foresee(bot, &arcade->live, arcade_ball(arcade));
    if (++bot->hill_time > HILL_REST && !bot->no_hill && find_hill(arcade, guess, &bot->hill))
        bot->hill_time = -HILL_HOLD;
    Vec2 lean = bot_last_lean(bot);
    if (bot_thinks(bot, arcade->tick))
        lean = bot_fumble(bot, arcade->foes > 0 ? best_lean(arcade, guess) : lean_for_cup(arcade, guess));
    return (Decision){.lean = lean, .heaves = bot->hill_time < 0, .hill = bot->hill};
}

Steer arcade_bot_steer(Bot *bot, const Arcade *arcade) {
    if (bot->kind != BOT_IDLE && arcade->tick % TICKS_PER_STEER == 0)
        bot_decide(bot, arcade_ball(arcade), arcade->phase == ARCADE_ROLLING ? decide(bot, arcade) : (Decision){0});
    return bot->done;
}
