// The skilled bot pictures where each of a few leans would take the ball, as roughly as a player does, and takes the
// best.
#include "arcade/bot.h"

#include <string.h>

const char *const BOT_NAMES[BOT_KIND_COUNT] = {"idle", "skilled"};

enum { LOOK_STEPS = 22, HILL_HOLD = 16, HILL_REST = 45 };
#define STEER_TIME (TICKS_PER_STEER * TICK)
#define LOOK_STEP 0.05 // seconds
#define PULL 6.0       // m/s^2 of a full lean, as it feels

typedef struct Guess {
    Vec2 at, velocity;
} Guess;

static void coast(Guess *guess, const Tuning *tuning, Vec2 lean, double time) {
    guess->velocity = vec2_add_scaled(guess->velocity, quake_faded(tuning, lean, guess->velocity), PULL * time);
    guess->at = vec2_add_scaled(guess->at, guess->velocity, time);
}

static Vec2 blob_ahead(const Blob *blob, double time) {
    return vec2_add_scaled(vec3_on_map(blob->at), vec3_on_map(blob->velocity), lesser(time, 0.8));
}

static double gap_distance(const Arcade *arcade, Vec2 place) {
    double least = INFINITY;
    for (const Gap *gap = arcade->island.gaps; gap < arcade->island.gaps + ISLAND_GAPS; gap++)
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, gap->edge.from, gap->edge.to)));
    return least;
}

// What it is worth to be so, at the end of a look ahead.
static double prospect(const Arcade *arcade, Guess guess, double time) {
    const AttemptState *state = &arcade->attempt->state;
    double speed = vec2_length(guess.velocity), best = -INFINITY;
    Vec2 ahead = vec2_add_scaled(guess.at, guess.velocity, 0.35);
    if (arcade->foes == 0)
        return -3 * vec2_distance(ahead, arcade->island.level.cups[0].at) - speed;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob_is_foe(blob))
            continue;
        double distance = vec2_distance(ahead, blob_ahead(blob, time)),
               lack = greater(blob->toughness + 0.6 - speed, 0);
        best = greater(best, -fabs(distance - 1.5 * lack) - 2.5 * lack);
    }
    return best + 0.5 * lesser(speed, 6) - 6 * greater(3 - gap_distance(arcade, ahead), 0);
}

static double worth_of(const Arcade *arcade, Guess guess, Vec2 lean) {
    const AttemptState *state = &arcade->attempt->state;
    double worth = 0, time = 0, safe_for = (state->balls[0].safe_until - state->tick) * TICK;
    for (int step = 0; step < LOOK_STEPS; step++) {
        coast(&guess, arcade->tuning, lean, LOOK_STEP);
        time = BOT_DELAY * STEER_TIME + step * LOOK_STEP;
        double speed = vec2_length(guess.velocity), soon = 1 - 0.5 * step / LOOK_STEPS;
        if (gap_distance(arcade, guess.at) < 1.2)
            return worth - 150 * soon - 5 * speed;
        if (!lattice_covers(&arcade->island.level.lattice, guess.at))
            return worth - 25 * soon + prospect(arcade, guess, time);
        if (arcade->foes == 0 && speed < 4 && vec2_distance(guess.at, arcade->island.level.cups[0].at) < 0.25)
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

static Vec2 best_lean(const Arcade *arcade, Guess guess) {
    static const Vec2 WAYS[] = {{1, 0}, {0.92, 0.38}, {0.71, 0.71}, {0.38, 0.92}};
    Vec2 best = {0, 0};
    double most = worth_of(arcade, guess, best);
    for (int i = 0; i < 8 * COUNT_OF(WAYS); i++) {
        Vec2 lean = vec2_scale(WAYS[i / 8], i & 4 ? 0.4 : 1);
        for (int turn = 0; turn < i % 4; turn++)
            lean = (Vec2){-lean.z, lean.x};
        double worth = worth_of(arcade, guess, lean);
        if (worth > most) {
            most = worth;
            best = lean;
        }
    }
    return best;
}

// Under the toughest foe that is near, and yet too far for the hill to upset the ball.
static bool find_hill(const Arcade *arcade, Guess guess, Vec2 *hill) {
    const AttemptState *state = &arcade->attempt->state;
    double most = 0;
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        Vec2 at = blob_ahead(blob, 0.45);
        double distance = vec2_distance(at, vec2_add_scaled(guess.at, guess.velocity, 0.4));
        if (blob_is_foe(blob) && arcade->dazed[i] == 0 && distance > 2.2 && distance < 6 &&
            blob->toughness - 0.2 * distance > most) {
            most = blob->toughness - 0.2 * distance;
            *hill = at;
        }
    }
    return most > 0;
}

static Steer decide(Bot *bot, const Arcade *arcade) {
    const Ball *ball = &arcade->attempt->state.balls[0];
    Guess guess = {vec3_on_map(ball->at), vec3_on_map(ball->velocity)};
    for (int i = 0; i < BOT_DELAY; i++)
        coast(&guess, arcade->tuning, steer_lean(bot->pending[int_max(i - 5, 0)]), STEER_TIME); // the ground lags
    if (++bot->hill_time > HILL_REST && !bot->no_hill && find_hill(arcade, guess, &bot->hill))
        bot->hill_time = -HILL_HOLD;
    bool thinks = arcade->tick / TICKS_PER_STEER % 3 == 0;
    return steer_make(thinks ? best_lean(arcade, guess) : steer_lean(bot->pending[BOT_DELAY - 1]),
                      bot->hill_time < 0 ? &bot->hill : NULL);
}

Steer bot_steer(Bot *bot, const Arcade *arcade) {
    if (bot->kind == BOT_SKILLED && arcade->tick % TICKS_PER_STEER == 0) {
        Steer next = arcade->phase == ARCADE_ROLLING ? decide(bot, arcade) : (Steer){0};
        bot->done = bot->pending[0];
        memmove(bot->pending, bot->pending + 1, (BOT_DELAY - 1) * sizeof(Steer));
        bot->pending[BOT_DELAY - 1] = next;
    }
    return bot->done;
}
