#include "arcade/rules.h"

#include <assert.h>

// One comes in that wave, and another every so many after it.
#define ARRIVING(wave, every, most)                                                                                    \
    { 1.001 - ((wave)-1.0) / (every), 1.0 / (every), (most) }

#define VERSION_1_ISLAND_NUMBERS                                                                                       \
    .degree = 4, .tile_size = 4, .range = 2.5, .bump = 0.1, .bump_step = 0.04, .most_bump = 0.4, .place_tries = 12,    \
    .tee_speed = 1, .cup_room = {5, 3}, .pad_kinds = {PAD_BOOST, PAD_BOOST, PAD_BRAKE},                                \
    .pads = {1.5, 0.5, MAX_ISLAND_PADS}, .pad_room = {3.5, 3}, .pad_radius = 0.7, .coins = 12, .coins_in_row = 4,      \
    .coin_room = {2.5, 3}, .hunter_room = {1.2, 7}, .blob_room = {2.5, 4.5}, .path_length = 3, .path_room = 2

#define VERSION_1_NUMBERS                                                                                              \
    .throw_from = 0.3, .throw_span = 1.7, .throw_away = 4, .daze_time = 3, .dazed_toughness = 0.5, .balls = 3,         \
    .most_balls = 5, .clock = 60, .safe_time = 2.5, .pause_time = 1.3, .hide = {0.8, 0.025, 1.3},                      \
    .trait_scales = {[TRAIT_TOUGHNESS] = {1.4, 5.6}, [TRAIT_SPEED] = {0.8, 3}, [TRAIT_CLIMB] = {0.25, 0.7}},           \
    .meal_worth = 15, .safety_worth = 10, .couples = {{0, 1}, {0, 2}, {1, 0}, {2, 1}, {0, 0}}, .most_size = 1.9,       \
    .boss_every = 5, .boss_hits = 3, .boss_shrink = 0.3, .boss_throw = 1.5, .pop_score = 100, .dazed_score = 300,      \
    .boss_score = 500, .coin_score = 25, .max_multiplier = 9, .wave_score = 300, .second_score = 20

#define VERSION_1_OTHER_BLOBS                                                                                          \
    [BLOB_GRAZER] = {2, 0.3, 6}, [BLOB_BOMBER] = {0.5, 0.55, 9}, [BLOB_SPLITTER] = {0.3, 0.35, 5},                     \
    [BLOB_JELLY] = {0.25, 0.25, 2}

static const ArcadeRules VERSIONS[] = {
    {
        .version = 1,
        VERSION_1_NUMBERS,
        .island = {VERSION_1_ISLAND_NUMBERS, .tiles = 5, .worlds = 4, .waves_a_world = 5, .corner_chance = 0.45,
                   .tee_from_south = 4.5},
        .first_safe_time = 2.5,
        .counts = {[BLOB_HUNTER] = {3, 1, 18}, VERSION_1_OTHER_BLOBS},
        .pace = {0.85, 0.04, 1.8},
        .boss_merges = true,
    },
    {
        .version = 2,
        VERSION_1_NUMBERS,
        .island =
            {
                VERSION_1_ISLAND_NUMBERS,
                .tiles = 7,
                .worlds = 5,
                .waves_a_world = 3,
                .tee_from_south = 9,
                .is_round = true,
                .outline_places = 20,
                .radius = 11,
                .rail_inset = 0.2,
                .wobble = {0.05, 0.015, 0.11},
                .gaps = {0, 1, MAX_GAPS},
                .hills = {1, 0.5, 3},
                .hill_height = {0.5, 0.12, 1.2},
                .hill_span = 5.5,
                .mole_path_length = 7,
                .surfaces = {[SURFACE_SAND] = ARRIVING(2, 7, 2),
                             [SURFACE_ICE] = ARRIVING(4, 9, 2),
                             [SURFACE_POND] = ARRIVING(6, 1, 1)},
                .surface_radii = {[SURFACE_SAND] = 1.7, [SURFACE_ICE] = 2.6, [SURFACE_POND] = 1.8},
                .pond_depth = 1.6, // or a hunter stays on its bank, too low to climb out and too high to drown
                .least_water = 0.3,
                .pond_bank = 1.2,
                .spinners = ARRIVING(3, 9, 2),
                .sliders = ARRIVING(8, 9, 2),
                .swells = ARRIVING(9, 6, 2),
                .feature_room = {3, 6},
                .spinner_arms = 3,
                .spinner_length = 1.6,
                .spinner_period = 4,
                .slider_length = 2.5,
                .slider_travel = 3,
                .slider_period = 5,
                .swell_height = 0.9,
                .swell_period = 3,
            },
        .first_safe_time = 7,
        .counts = {[BLOB_HUNTER] = {2, 1, 18}, [BLOB_MOLE] = ARRIVING(7, 7, 2), VERSION_1_OTHER_BLOBS},
        .pace = {0.7, 0.05, 1.8},
    },
};
static_assert(COUNT_OF(VERSIONS) == RULES_VERSION, "every version has a table");

const ArcadeRules *arcade_rules_of(int version) {
    assert(version >= 1 && version <= RULES_VERSION);
    return &VERSIONS[version - 1];
}
