#include "sim/rules.h"

#include <assert.h>
#include <stddef.h>

// Slopes: 0.466 is 25 degrees, and 0.7 is 35. The surface smooths a crater's 0.6 at the lattice to about 0.5.
#define VERSION_1_NUMBERS                                                                                              \
    .ball_radius = 0.15, .top_speed = 40, .longest_step = 0.1, .deepest_step = 0.09, .crawl_steps = 200,               \
    .settled_normal = 0.02, .settle_speed = 0.3, .ground_hold = 0.002, .fall_depth = 3, .linger_distance = 0.005,      \
    .linger_time = 0.5, .wall_height = 0.5, .wall_half_width = 0.06, .wall_bounce = 0.7, .upright_lean = 0.2,          \
    .cup_radius = 0.35, .cup_speed = 3.5, .coin_hover = 0.3, .coin_reach = 0.5, .boost = 6, .brake = 0.6,              \
    .jump_height = 0.85, .blob_radius = 0.45, .stride_ticks = 4, .turn_cosine = 0.98, .toughness = 3,                  \
    .max_toughness = 1e9, .pop_keep = 0.7, .walk_speed = 1, .hunt_speed = 1.5, .hunt_sight = 5, .least_room = 0.2,     \
    .most_room = 0.6, .stall_share = 0.2, .climb_slope = 0.466, .slide_slope = 0.7, .slide_friction = 0.3,             \
    .slide_top_speed = 12, .slide_end_speed = 0.3, .wade_depth = 0.2, .fall_time = 0.4, .split_speed = 2,              \
    .split_time = 0.5, .jelly_bounce = 0.9, .blast_radius = 2.5, .blast_shove = 3.5, .blast_loft = 0.35,               \
    .blast_fuse = 1.0 / 15, .crater_radius = 2.5, .crater_depth = 0.6, .crater_time = 0.25, .coin_value = 5,           \
    .score_per_point = 100, .score_per_pop = 200, .chain_time = 2, .two_stars = 1.5, .rest_ends = true

static const Rules VERSIONS[] = {
    {.version = 1, VERSION_1_NUMBERS},
    {
        // A roll of format 1 keeps the bits of version 1, unless it is squeezed, wedged or buried.
        .version = 2,        VERSION_1_NUMBERS,       .ball_bounce = 0.9, .ball_reach = 0.15,  .never_passes = true,
        .wedge_depth = 0.05, .steep_normal = 0.8,     .squeeze_time = 1,  .pinned_time = 0.25, .pin_depth = 0.02,
        .fast_machine = 12,  .sand_resistance = 0.25, .pipe_reach = 0.5,  .pipe_time = 0.5,    .switch_reach = 0.5,
        .ice_slope = 0.01,   .boss_shrink = 0.85,     .boss_time = 0.5,   .mound_height = 0.6,
    },
};
static_assert(COUNT_OF(VERSIONS) == RULES_VERSION, "every version has a table");

const Rules *rules_of(int version) {
    return version >= 1 && version <= RULES_VERSION ? &VERSIONS[version - 1] : NULL;
}
