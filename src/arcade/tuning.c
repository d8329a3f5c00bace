#include "arcade/tuning.h"

#include <stddef.h>

static const Tuning VERSIONS[] = {{
    .version = 1,

    .physics = {.gravity = 20, .rolling_resistance = 0.02, .bounce = 0.3},
    .budget = 150,
    .range = 2.5,
    .lean_slope = 0.7,
    .lean_span = 5,
    .fade_from = 5,
    .fade_to = 7,
    .hill_height = 2.2,
    .hill_span = 3,
    .hill_time = 0.5,
    .ease = 29,

    .throw_span = 1.7,

    .throw_away = 4,
    .daze_time = 3,
    .dazed_toughness = 0.5,

    .ground_hold = 0.01,
    .max_toughness = 5,
    .pop_grace = 1,
    .chain_time = 3,
    .cup_speed = 5.5,
    .coin_reach = 0.6,

    .balls = 3,
    .clock = 60,
    .safe_time = 2.5,
    .pause_time = 1.3,
    .coins = 12,

    .counts = {[BLOB_HUNTER] = {3, 1, 18},
               [BLOB_GRAZER] = {2, 0.3, 6},
               [BLOB_BOMBER] = {0.5, 0.55, 9},
               [BLOB_SPLITTER] = {0.3, 0.35, 5},
               [BLOB_JELLY] = {0.25, 0.25, 2}},
    .pace = {0.85, 0.04, 1.8},
    .hide = {0.8, 0.025, 1.3},
    .gifts = {[TRAIT_TOUGHNESS] = {1.4, 5.6}, [TRAIT_SPEED] = {0.8, 3}, [TRAIT_CLIMB] = {0.25, 0.7}},
    .meal_worth = 15,
    .safety_worth = 10,

    .boss_every = 5,
    .boss_hits = 3,

    .boss_shrink = 0.3,

    .pop_score = 100,
    .dazed_score = 300,
    .boss_score = 500,
    .coin_score = 25,
    .max_multiplier = 9,
    .wave_score = 300,
    .second_score = 20,
}};

const Tuning *tuning_of(int version) {
    return version >= 1 && version <= RULES_VERSION ? &VERSIONS[0] : NULL;
}

Rules tuning_rules(const Tuning *tuning) {
    Rules rules = *rules_of(tuning->version);
    rules.ground_hold = tuning->ground_hold;
    rules.max_toughness = tuning->max_toughness;
    rules.pop_grace = tuning->pop_grace;
    rules.chain_time = tuning->chain_time;
    rules.cup_speed = tuning->cup_speed;
    rules.coin_reach = tuning->coin_reach;
    rules.hunt_sight = MAX_PLACE;
    rules.rest_ends = false;
    return rules;
}
