// Every tuned number of Arcade, in one table per version of the rules. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "blob/traits.h"
#include "level/level.h"
#include "sim/rules.h"

// A number that climbs with the waves: `first` in wave 1, then `step` more in each, up to `most`.
typedef struct Ramp {
    double first, step, most;
} Ramp;

// A trait as a share of the allowance earns it: `base` with none, and `gain` more with all.
typedef struct Gift {
    double base, gain;
} Gift;

typedef struct Tuning {
    int version;

    Physics physics;
    double budget, range;         // points; how far a handle may go either way
    double lean_slope, lean_span; // rise per metre at the ball; how far from it the ground leans
    double fade_from, fade_to;    // the speeds between which a lean stops speeding the roll
    double hill_height, hill_span, hill_time;
    int ease; // each tick an offset goes one part in so many of the way to its aim

    double throw_span; // how near the middle of a rising hill a blob is thrown
    double throw_away; // m/s
    double daze_time, dazed_toughness;

    // In place of Course's.
    double ground_hold, max_toughness, pop_grace, chain_time, cup_speed, coin_reach;

    int balls;
    double clock;                 // for each ball on each island
    double safe_time, pause_time; // after a new ball; after one is lost or holed
    int coins;

    Ramp counts[BLOB_KIND_COUNT];
    Ramp pace, hide; // factors on a hunter's speed and toughness
    Gift gifts[TRAIT_COUNT];
    double meal_worth, safety_worth; // fitness, in seconds survived: per ball eaten; per second safe

    int boss_every, boss_hits;
    double boss_shrink; // what each hit takes off its size

    int pop_score, dazed_score, boss_score, coin_score; // each times the multiplier
    int max_multiplier;
    int wave_score, second_score; // the bonus: per wave, and per second of the clock left
} Tuning;

// NULL for a version that this release does not know.
const Tuning *tuning_of(int version);
// The simulation's rules as Arcade plays them.
Rules tuning_rules(const Tuning *tuning);

static inline double ramp_at(Ramp ramp, int wave) {
    return clamp(ramp.first + ramp.step * (wave - 1), 0, ramp.most);
}
