// Rush's own numbers, in one table per version of the rules; live/rules.h has those of leaning. Seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "live/rules.h"

enum { FIRST_RUSH_VERSION = 2 };

typedef enum RushMedal { RUSH_NO_MEDAL, RUSH_BRONZE, RUSH_SILVER, RUSH_GOLD, RUSH_MEDAL_COUNT } RushMedal;

typedef struct RushRules {
    int version;
    double return_time;                     // from losing the ball to having another
    double safe_time;                       // for which nothing then eats it
    double fall_depth;                      // beside the course, a ball this far under its ground is lost
    double medal_factors[RUSH_MEDAL_COUNT]; // times the level's gold time
} RushRules;

// The version must be one that has Rush.
const RushRules *rush_rules_of(int version);

// A time as it is shown and saved: to a hundredth.
static inline double rush_seconds(int ticks) {
    return round_to_int(100.0 * ticks / TICKS_PER_SECOND) / 100.0;
}

// The slowest time that earns it, to a tenth of a second.
double rush_medal_time(double gold, RushMedal medal);
// The best that a time earns. Times count as they are shown, to a hundredth; 0 stands for none.
RushMedal rush_medal_for(double gold, double seconds);
