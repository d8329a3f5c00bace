// Arcade's own numbers, in one table per version of the rules; live/rules.h has those of leaning. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "blob/traits.h"
#include "live/rules.h"

// A number that climbs with the waves: `first` in wave 1, then `step` more in each, from 0 up to `most`.
typedef struct Ramp {
    double first, step, most;
} Ramp;

// A trait as a share of the allowance earns it: `base` with none, and `gain` more with all.
typedef struct TraitScale {
    double base, gain;
} TraitScale;

// How far something is kept from the island's edge, and from the tee.
typedef struct Room {
    double edge, tee;
} Room;

enum { MAX_GAPS = 4, MAX_ISLAND_PADS = 3, MAX_COUPLES = 5 };

typedef struct IslandRules {
    int tiles, degree; // tiles a side
    double tile_size;
    double range;                      // how far a handle may go either way
    int waves_a_world, worlds;         // that take turns
    double bump, bump_step, most_bump; // of a tile's corner: `bump_step` more for each wave
    int place_tries;                   // of which the clearest is taken

    // A square one loses some corners, and has a gap in the rails of each side.
    double corner_chance;

    // A round one.
    bool is_round;
    int outline_places;
    double radius, rail_inset;
    Ramp wobble; // of the outline, as a share of the radius
    Ramp gaps;
    Ramp hills, hill_height;
    double hill_span;

    double tee_from_south, tee_speed;
    Room cup_room;
    PadKind pad_kinds[MAX_ISLAND_PADS]; // in the order in which they come
    Ramp pads;
    Room pad_room;
    double pad_radius;
    int coins, coins_in_row;
    Room coin_room;
    Room hunter_room, blob_room;
    double path_length, path_room; // of a blob that walks one
    double mole_path_length;

    Ramp surfaces[SURFACE_KIND_COUNT];
    double surface_radii[SURFACE_KIND_COUNT];
    double pond_depth, pond_bank; // how deep its hollow is, and how far that reaches beyond the water
    double least_water;           // in its middle
    Ramp spinners, sliders, swells;
    Room feature_room;
    int spinner_arms;
    double spinner_length, spinner_period;
    double slider_length, slider_travel, slider_period;
    double swell_height, swell_period;
} IslandRules;

typedef struct ArcadeRules {
    int version;
    IslandRules island;

    double throw_from; // the share of its height from which a rising hill throws
    double throw_span; // how near its middle a blob is thrown
    double throw_away; // m/s
    double daze_time, dazed_toughness;

    int balls, most_balls;
    double clock;                      // for each ball on each island
    double safe_time, first_safe_time; // after a new ball; the same on the first island
    double pause_time;                 // after one is lost or holed

    Ramp counts[BLOB_KIND_COUNT];
    Ramp pace, hide; // factors on a hunter's speed and toughness
    TraitScale trait_scales[TRAIT_COUNT];
    double meal_worth, safety_worth; // fitness, in seconds survived: per ball eaten; per second safe
    int couples[MAX_COUPLES][2];     // the parents of each child in turn, by rank
    double most_size;                // of a boss, and of hunters that merge

    int boss_every, boss_hits;
    double boss_shrink; // what each hit takes off its size
    double boss_throw;  // times throw_away
    bool boss_merges;

    int pop_score, dazed_score, boss_score, coin_score; // each times the multiplier
    int max_multiplier;
    int wave_score, second_score; // the bonus: per wave, and per second of the clock left
} ArcadeRules;

// The version must be known.
const ArcadeRules *arcade_rules_of(int version);

static inline double ramp_at(Ramp ramp, int wave) {
    return clamp(ramp.first + ramp.step * (wave - 1), 0, ramp.most);
}

static inline int ramp_count(Ramp ramp, int wave) {
    return (int)ramp_at(ramp, wave);
}
