#include "rush/rules.h"

#include <assert.h>

static const RushRules VERSIONS[] = {{
    .version = 2,
    .return_time = 0.6,
    .safe_time = 2,
    .fall_depth = 2.5,
    .medal_factors = {[RUSH_BRONZE] = 1.8, [RUSH_SILVER] = 1.25, [RUSH_GOLD] = 1},
}};
static_assert(FIRST_RUSH_VERSION + COUNT_OF(VERSIONS) - 1 == RULES_VERSION, "every version has a table");

const RushRules *rush_rules_of(int version) {
    assert(version >= FIRST_RUSH_VERSION && version <= RULES_VERSION);
    return &VERSIONS[version - FIRST_RUSH_VERSION];
}

double rush_medal_time(double gold, RushMedal medal) {
    return round_to_int(10 * gold * rush_rules_of(RULES_VERSION)->medal_factors[medal]) / 10.0;
}

RushMedal rush_medal_for(double gold, double seconds) {
    static const RushMedal BEST_FIRST[] = {RUSH_GOLD, RUSH_SILVER, RUSH_BRONZE};
    for (int i = 0; i < COUNT_OF(BEST_FIRST) && seconds > 0; i++)
        if (round_to_int(100 * lesser(seconds, 1e6)) <= round_to_int(100 * rush_medal_time(gold, BEST_FIRST[i])))
            return BEST_FIRST[i];
    return RUSH_NO_MEDAL;
}
