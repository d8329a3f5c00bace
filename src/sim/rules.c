#include "sim/rules.h"

#include <stddef.h>

static const Rules VERSIONS[RULES_VERSION] = {
    {
        .version = 1,
        .cup_speed = 3.5,
        .wall_bounce = 0.7,
        .settle_speed = 0.3,
        .ground_hold = 0.002,
        .coin_reach = 0.5,
        .boost = 6,
        .brake = 0.6,
        .jump_height = 0.85,
        .toughness = 3,
        .max_toughness = 1e9,
        .pop_keep = 0.7,
        .pop_grace = 0,
        .chain_time = 2,
        .walk_speed = 1,
        .hunt_speed = 1.5,
        .hunt_sight = 5,
        .climb_slope = 0.466, // 25 degrees
        .slide_slope = 0.7,   // 35 degrees
        .slide_friction = 0.3,
        .wade_depth = 0.2,
        .fall_time = 0.4,
        .split_speed = 2,
        .split_time = 0.5,
        .jelly_bounce = 0.9,
        .blast_radius = 2.5,
        .blast_shove = 3.5,
        .blast_loft = 0.35,
        .blast_fuse = 1.0 / 15,
        .crater_radius = 2.5,
        .crater_depth = 0.6, // of the lattice: the surface smooths that to about 0.5
        .crater_time = 0.25,
        .rest_ends = true,
    },
};

const Rules *rules_of(int version) {
    return version >= 1 && version <= RULES_VERSION ? &VERSIONS[version - 1] : NULL;
}
