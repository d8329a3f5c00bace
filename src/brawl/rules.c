#include "brawl/rules.h"

#include <assert.h>

static const BrawlRules VERSIONS[] = {{
    .version = 2,
    .round_time = 90,
    .points = {[FEAT_CUP] = 5, [FEAT_KNOCK] = 3, [FEAT_POP] = 1},

    .tiles = 6,
    .degree = 4,
    .worlds = 5,
    .tile_size = 4,
    .range = 2.5,
    .radius = 10,
    .rail_inset = 0.2,
    .outline_places = 24,
    .rails = 4,
    .most_hill = 0.7,
    .hill_span = 6,
    .tee_radius = 6.5,
    .blob_radius = 8,
    .blob_path = 3,
    .layouts = 5,
    .ring_radius = 4.5,
    .ice_radius = 4.5,
    .sand_radius = 1.3,
    .pad_radius = 0.7,

    .ball_radius = 0.3,
    .return_time = 2,
    .holed_time = 1,
    .return_places = 12,
    .return_room = 6,
    .safe_time = 2,
    .blame_time = 3,
    .blob_return_time = 6,
    .blob_return_room = 2,

    .cup_radius = 0.6,
    .cup_range = 7.8,
    .cup_move = 6,
    .cup_room = 2,
    .cup_tries = 6,

    .hill_distance = 3,
    .hill_lasts = 0.8,
    .hill_rest = 3.2,
}};
static_assert(FIRST_BRAWL_VERSION + COUNT_OF(VERSIONS) - 1 == RULES_VERSION, "every version has a table");

const BrawlRules *brawl_rules_of(int version) {
    assert(version >= FIRST_BRAWL_VERSION && version <= RULES_VERSION);
    return &VERSIONS[version - FIRST_BRAWL_VERSION];
}
