#include "live/rules.h"

#include <assert.h>

#define VERSION_1_NUMBERS                                                                                              \
    .physics = {.gravity = 20, .rolling_resistance = 0.02, .bounce = 0.3}, .budget = 150, .budget_spacing = 1,         \
    .ease = 29, .lean_slope = 0.7, .lean_span = 5, .fade_from = 5, .fade_to = 7, .hill_height = 2.2, .hill_span = 3,   \
    .hill_time = 0.5, .ground_hold = 0.01, .max_toughness = 5, .pop_grace = 1, .chain_time = 3, .cup_speed = 5.5,      \
    .coin_reach = 0.6

static const LiveRules VERSIONS[] = {
    {.version = 1, VERSION_1_NUMBERS, .reserves_for_all = true, .hill_grid = 20.0 / 62},
    {.version = 2, VERSION_1_NUMBERS, .claim_softness = 0.5, .hill_farthest = 25},
};
static_assert(COUNT_OF(VERSIONS) == RULES_VERSION, "every version has a table");

const LiveRules *live_rules_of(int version) {
    assert(version >= 1 && version <= RULES_VERSION);
    return &VERSIONS[version - 1];
}

Rules live_simulation_rules(const LiveRules *live) {
    Rules rules = *rules_of(live->version);
    rules.ground_hold = live->ground_hold;
    rules.max_toughness = live->max_toughness;
    rules.pop_grace = live->pop_grace;
    rules.chain_time = live->chain_time;
    rules.cup_speed = live->cup_speed;
    rules.coin_reach = live->coin_reach;
    rules.rest_ends = false;
    return rules;
}
