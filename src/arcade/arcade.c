// A tick of Arcade: steering, the hill's throw, score, balls and the clock.
#include "arcade/arcade.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

enum { STREAM_BREEDING = 1 };

static int brood_size(const Arcade *arcade, int wave) {
    return (int)ramp_at(arcade->tuning->counts[BLOB_HUNTER], wave);
}

Arcade *arcade_create(uint64_t seed, int version) {
    Arcade *arcade = NEW(Arcade, 1);
    arcade->seed = seed;
    arcade->tuning = tuning_of(version);
    arcade->balls = arcade->tuning->balls;
    arcade->breeding = random_stream(seed, STREAM_BREEDING);
    brood_found(&arcade->brood, brood_size(arcade, 1), &arcade->breeding);
    arcade_start_wave(arcade, 1);
    return arcade;
}

void arcade_destroy(Arcade *arcade) {
    if (arcade)
        arcade_free_island(arcade);
    free(arcade);
}

int arcade_multiplier(const Arcade *arcade) {
    return int_min(attempt_chain(arcade->attempt) + 1, arcade->tuning->max_multiplier);
}

static void award(Arcade *arcade, Vec3 at, int score, int multiplier) {
    multiplier = int_min(multiplier, arcade->tuning->max_multiplier);
    arcade->score += score * multiplier;
    if (arcade->award_count < MAX_AWARDS)
        arcade->awards[arcade->award_count++] = (Award){at, score * multiplier, multiplier};
}

static void fling(Blob *blob, Vec2 from, double speed) {
    Vec2 away = vec2_unit(vec2_sub(vec3_on_map(blob->at), from));
    blob->phase = PHASE_SPRINGING;
    blob->age = 0;
    blob->velocity = vec2_at_height(vec2_scale(vec2_dot(away, away) > 0 ? away : blob->facing, speed), 0);
}

// A rising hill flings the foes that stand on it. They land dazed: still, and easy to pop.
static void throw_and_daze(Arcade *arcade) {
    const Tuning *tuning = arcade->tuning;
    bool rising = arcade->quake.heave > 0.3 && arcade->quake.heave < 1;
    for (int i = 0; i < arcade->attempt->state.blob_count; i++) {
        Blob *blob = &arcade->attempt->state.blobs[i];
        if (arcade->dazed[i] > 0 && --arcade->dazed[i] == 0) {
            blob->speed = arcade->pace[i];
            blob->toughness = lesser(blob->toughness / tuning->dazed_toughness, tuning->max_toughness);
        } else if (rising && arcade->dazed[i] == 0 && blob_is_foe(blob) && blob->phase < PHASE_SPRINGING &&
                   vec2_distance(vec3_on_map(blob->at), arcade->quake.hill) < tuning->throw_span) {
            fling(blob, arcade->quake.hill, tuning->throw_away);
            arcade->dazed[i] = ticks_in(tuning->daze_time);
            arcade->pace[i] = blob->speed;
            blob->speed = 0;
            blob->toughness *= tuning->dazed_toughness;
        }
    }
}

// A boss comes through a pop, smaller, until its hits are used up.
static void hit_boss(Arcade *arcade, const Event *event) {
    Blob *boss = &arcade->attempt->state.blobs[arcade->boss];
    arcade->boss_hits = event->cause == POP_FELL ? 0 : arcade->boss_hits - 1;
    if (arcade->boss_hits == 0) {
        arcade->balls = int_min(arcade->balls + 1, MAX_BALLS);
        return;
    }
    boss->size -= arcade->tuning->boss_shrink;
    fling(boss, vec3_on_map(arcade->attempt->state.balls[0].at), 1.5 * arcade->tuning->throw_away);
}

static void notice(Arcade *arcade, const Event *event) {
    const Tuning *tuning = arcade->tuning;
    bool is_boss = event->index == arcade->boss;
    if (event->type == EVENT_COIN) {
        award(arcade, event->at, tuning->coin_score, arcade_multiplier(arcade));
    } else if (event->type == EVENT_POP) {
        int score = is_boss                           ? tuning->boss_score
                    : arcade->dazed[event->index] > 0 ? tuning->dazed_score
                                                      : tuning->pop_score;
        award(arcade, event->at, score, event->chain);
        if (is_boss)
            hit_boss(arcade, event);
    } else if (event->type == EVENT_MERGE) {
        Blob *blob = &arcade->attempt->state.blobs[event->index];
        blob->size = lesser(blob->size, TALLEST_HITTABLE_SIZE);
    } else if (event->type == EVENT_EAT && event->index < arcade->brood.count) {
        arcade->brood.beasts[event->index].meals++;
    }
}

static void take_census(Arcade *arcade) {
    AttemptState *state = &arcade->attempt->state;
    double speed = vec3_length(state->balls[0].velocity);
    arcade->foes = 0;
    for (int i = 0; i < state->blob_count; i++)
        arcade->foes += blob_is_foe(&state->blobs[i]);
    for (int i = 0; i < arcade->brood.count; i++) {
        Beast *beast = &arcade->brood.beasts[i];
        beast->ticks_alive += blob_is_foe(&state->blobs[i]);
        beast->ticks_safe += speed < trait_value(&beast->traits, TRAIT_TOUGHNESS, arcade->tuning, arcade->wave);
    }
    state->cups_locked = arcade->foes > 0;
}

static void end_roll(Arcade *arcade) {
    const Tuning *tuning = arcade->tuning;
    bool holed = arcade->attempt->state.outcome == OUTCOME_HOLED;
    arcade->phase = holed ? ARCADE_HOLED : ARCADE_LOST;
    arcade->pause = ticks_in(tuning->pause_time);
    arcade->balls -= !holed;
    if (holed) {
        arcade->bonus = tuning->wave_score * arcade->wave + tuning->second_score * (arcade->clock / TICKS_PER_SECOND);
        award(arcade, arcade->attempt->state.balls[0].at, arcade->bonus, 1);
    }
}

static void roll(Arcade *arcade, Steer steer) {
    Attempt *attempt = arcade->attempt;
    if (arcade->tick % TICKS_PER_STEER == 0)
        quake_aim(&arcade->quake, arcade->tuning, attempt, steer);
    quake_tick(&arcade->quake, arcade->tuning, attempt);
    throw_and_daze(arcade);
    attempt_tick(attempt);
    for (int i = 0; i < attempt->event_count; i++)
        notice(arcade, &attempt->events[i]);
    take_census(arcade);
    if (--arcade->clock == 0 && attempt->state.outcome == OUTCOME_NONE)
        attempt_give_up(attempt);
    if (attempt->state.outcome != OUTCOME_NONE)
        end_roll(arcade);
}

static void end_pause(Arcade *arcade) {
    const Level *level = &arcade->island.level;
    if (arcade->phase == ARCADE_HOLED) {
        brood_breed(&arcade->brood, arcade->tuning, brood_size(arcade, arcade->wave + 1), &arcade->breeding);
        arcade->phase = ARCADE_CLEARED;
    } else if (arcade->balls == 0) {
        arcade->phase = ARCADE_OVER;
    } else {
        ground_set_offsets(&arcade->attempt->ground, NULL);
        quake_start(&arcade->quake, &level->lattice);
        attempt_place_ball(arcade->attempt, 0, level->tees[0].at, level->tees[0].velocity);
        arcade->attempt->state.balls[0].safe_until = arcade->attempt->state.tick + ticks_in(arcade->tuning->safe_time);
        arcade->clock = ticks_in(arcade->tuning->clock);
        arcade->phase = ARCADE_ROLLING;
    }
}

void arcade_tick(Arcade *arcade, Steer steer) {
    arcade->attempt->event_count = arcade->award_count = 0;
    if (!arcade_is_running(arcade))
        return;
    if (arcade->phase == ARCADE_ROLLING)
        roll(arcade, steer);
    else if (--arcade->pause == 0)
        end_pause(arcade);
    arcade->tick++;
}

uint64_t arcade_checksum(const Arcade *arcade) {
    const int counts[] = {arcade->tick, arcade->wave, arcade->balls, arcade->score, arcade->clock};
    uint64_t hash = attempt_checksum(arcade->attempt);
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_int(hash, counts[i]);
    return hash;
}
