// Every tuned number of the simulation, in one table per version of the rules. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "base/maths.h"

#include <stdbool.h>

enum { RULES_VERSION = 1, TICKS_PER_SECOND = 240 };

#define TICK (1.0 / TICKS_PER_SECOND)
#define BALL_RADIUS 0.15
#define TOP_SPEED 40.0
#define CUP_RADIUS 0.35
#define WALL_HEIGHT 0.5
#define WALL_HALF_WIDTH 0.06
#define COIN_HOVER 0.3   // of its centre, over the ground
#define BLOB_RADIUS 0.45 // on the map, at size 1
#define FALL_DEPTH 3.0   // under the lowest ground

enum { COIN_VALUE = 5, SCORE_PER_POINT = 100, SCORE_PER_POP = 200 };

typedef struct Rules {
    int version;

    double cup_speed;    // the fastest that drops, through the middle
    double wall_bounce;  // share of the normal speed
    double settle_speed; // a slower rebound from the ground is no bounce
    double ground_hold;  // how far moving ground may drop away in a tick, beyond gravity, and still keep the ball
    double coin_reach;
    double boost;       // m/s^2
    double brake;       // share of the speed lost per metre
    double jump_height; // how far a jump pad lifts the ball

    double toughness;     // m/s at size 1
    double max_toughness; // m/s
    double pop_keep;      // share of its speed that the ball keeps
    double pop_grace;     // for so long after a pop, a touch that would eat pops instead
    double chain_time;
    double walk_speed, hunt_speed;
    double hunt_sight;
    double climb_slope, slide_slope; // rise per metre
    double slide_friction;
    double wade_depth; // at size 1: in deeper water a blob drowns
    double fall_time;  // from sliding off the island to popping
    double split_speed, split_time;
    double jelly_bounce; // share of the normal speed
    double blast_radius, blast_fuse;
    double blast_shove, blast_loft; // m/s at the middle, and the share of that upward
    double crater_radius, crater_depth, crater_time;

    bool rest_ends; // whether a ball at rest ends the attempt
} Rules;

// The rules of Course. NULL for a version that this release does not know.
const Rules *rules_of(int version);

static inline int ticks_in(double seconds) {
    return round_to_int(seconds * TICKS_PER_SECOND);
}
