#include "blob/breeding_rules.h"

#include <limits.h>

#define ROUND_HEAD                                                                                                     \
    { .lumps = 1, .way = {0, 0, 1}, .rises = 1, .root.of_drawn = 1, .has_ears = true }

static const BreedingRules
    VERSION_1 =
        {
            .threshold = 0.25,
            .skin_share = 0.608,
            .girth = {0.2, 0.46},
            .founder_girth = {0.24, 0.38},
            .belly = 0.11,
            .sit = 0.06,
            .off_middle = 0.04,
            .leg_from = 0.12,
            .leg_top = 0.3,
            .crest_slant = 0.55,
            .standing = 0.15,
            .most_weight = 1.5,
            .least_radius = 0.13,
            .most_radius = 0.95,

            .limb_sink = 0.7,
            .limb_stride = 0.72,
            .ear_offset = 0.9,
            .ear_thickness = 0.09,
            .ear_forward = 0.02,
            .cheeks_from = 0.6,
            .legs = {.pairs = {0, 1, 2, 2, 2, 3},
                     .forward = {{0}, {0.1}, {0.8, -0.8}, {1.35, 0, -1.35}},
                     .reach = {0.12, 0.24},
                     .hip = 0.9,
                     .knee_reach = 0.45,
                     .knee_height = 0.24,
                     .knee_thickness = 0.1,
                     .foot_height = 0.08,
                     .foot = 0.11,
                     .lone_foot = 0.15},
            .parts[PART_HEAD] = {.rise = {0.2, 1.1},
                                 .thickness = {0.16, 0.22},
                                 .count = 5,
                                 .limbs =
                                     {
                                         {.lumps = 2,
                                          .way = {0, 0, 1},
                                          .rises = 1,
                                          .curl.y = -0.7,
                                          .root.of_drawn = 1,
                                          .tip.fixed = 0.1}, // a snout
                                         {.lumps = 2,
                                          .way = {0, 0, 1},
                                          .rises = 1,
                                          .curl.y = 0.3,
                                          .root.fixed = 0.12,
                                          .tip.of_drawn = 1}, // a neck
                                         {.lumps = 2,
                                          .way = {0.75, 0.15, 1},
                                          .curl = {-0.6, 0, 0.2},
                                          .root.fixed = 0.1,
                                          .tip.fixed = 0.13}, // pincers
                                         ROUND_HEAD,
                                         ROUND_HEAD,
                                     }},
            // Horns, long ears, a stalk with a bulb, a spire, arms, and twice nothing.
            .parts[PART_CREST] =
                {.lumps = {2, 3},
                 .count = 7,
                 .limbs =
                     {
                         {AS_DRAWN, .way = {0.9, 1, 0}, .curl = {-0.5, 0.4, 0}, .root.fixed = 0.12, .tip.fixed = 0.08},
                         {AS_DRAWN, .way = {0.5, 1, -0.1}, .curl.x = 0.12, .root.fixed = 0.09, .tip.fixed = 0.12},
                         {AS_DRAWN, .way = {0, 1, 0}, .curl.z = 0.1, .root.fixed = 0.1, .tip.fixed = 0.16},
                         {AS_DRAWN, .way = {0, 1, 0}, .curl.z = -0.15, .root.fixed = 0.18, .tip.fixed = 0.09},
                         {2, .way = {1, 0.45, 0}, .curl.y = 0.6, .root.fixed = 0.1, .tip.fixed = 0.12},
                     }},
            // A whip, a club, an abdomen, a fork, and nothing.
            .parts[PART_TAIL] =
                {.rise = {-0.1, 0.5},
                 .count = 5,
                 .limbs =
                     {
                         {3, .way = {0, 0, -1}, .rises = 1, .curl.y = 0.45, .root.fixed = 0.13, .tip.fixed = 0.08},
                         {2, .way = {0, 0, -1}, .rises = 1, .curl.y = 0.6, .root.fixed = 0.1, .tip.fixed = 0.15},
                         {1, .way = {0, 0, -1}, .rises = 0.5, .root.of_girth = 0.8},
                         {2, .way = {0.4, 0.2, -1}, .rises = 1, .curl = {0.3, 0.2, 0}, .root.fixed = 0.1,
                          .tip.fixed = 0.08},
                     }},

            .tries = 24,
            .tries_a_change = 4,
            .girth_spread = 0.03,
            .slight_change = {0.94, 1.06},
            .regrow_chance = 0.3,
            .growth = 1.25,
            .shrinkage = 0.8,
            .fused_middle = 0.9,
            .fused_side = 0.62,
            .fused_overlap = 0.7,
            .fused_lag = 0.3,

            .plain_volume = 0.22,
            .plain_stride = 1.5,
            .plain_height = 0.9,
            .legless_speed = 0.2,
            .stride_speed = 0.8,
            .cell = 0.0625,
            .belly_layers = 3,
};

// Each holds from its version of the game's rules until the next.
static const struct {
    int since;
    const BreedingRules *rules;
} VERSIONS[] = {{1, &VERSION_1}};

const BreedingRules *breeding_rules_of(int version) {
    int row = COUNT_OF(VERSIONS) - 1;
    while (row > 0 && VERSIONS[row].since > version)
        row--;
    return VERSIONS[row].rules;
}

const BreedingRules *breeding_rules_newest(void) {
    return breeding_rules_of(INT_MAX);
}
