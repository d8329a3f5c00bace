// Every number that the simulation's bits depend on, in one table per version of the rules. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "base/maths.h"

#include <stdbool.h>

enum { RULES_VERSION = 2, TICKS_PER_SECOND = 240 }; // a replay counts in ticks, whatever its version

#define TICK (1.0 / TICKS_PER_SECOND)

typedef struct Rules {
    int version;

    // The ball.
    double ball_radius, top_speed;
    double longest_step;   // a ball that would go farther in a tick takes two steps, so that it passes through nothing
    double deepest_step;   // a ball deeper than this under the rim of the island has not just sunk in
    double crawl_steps;    // a ball that resistance would stop in so few steps is about to stop
    double settled_normal; // the search for the point of contact ends when the normal changes by less
    double settle_speed;   // a slower rebound from the ground is no bounce
    double ground_hold;    // how far moving ground may drop away in a tick, beyond gravity, and still keep the ball
    double fall_depth;     // under the lowest ground, it has fallen
    double linger_distance, linger_time; // held against something within this for so long, it has stopped
    double ball_bounce;                  // share of their closing speed with which two balls part
    double ball_reach;                   // two balls meet when their centres are twice this apart

    // Barriers.
    double wall_height, wall_half_width;
    double wall_bounce;  // share of the normal speed
    double upright_lean; // a barrier whose normal rises less than this is met in the plane of the ground
    bool never_passes;   // a step into the ground, through a wall or between two too close for the ball is taken back
    double wedge_depth;  // a ball so deep in walls is wedged, and is turned back
    double steep_normal; // where the ground's normal rises less, a step may end underground
    double squeeze_time; // for so long after a moving barrier's push, a return from another is a squeeze; 0 for never
    double pinned_time;  // a push so soon after the ball has met another barrier is one too
    double pin_depth;    // a moving wall that is left so deep in the ball passes over it
    double fast_machine; // m/s: with a faster one, every step is halved

    // Things.
    double cup_radius;
    double cup_speed; // the fastest that drops, through the middle
    double coin_hover, coin_reach;
    double boost;       // m/s^2
    double brake;       // share of the speed lost per metre
    double jump_height; // how far a jump pad lifts the ball
    double sand_resistance;
    double pipe_reach, pipe_time;
    double switch_reach;

    // Blobs.
    double blob_radius;   // on the map, at size 1
    int stride_ticks;     // a blob chooses its velocity once in so many
    double turn_cosine;   // of the most that it turns in a stride
    double toughness;     // m/s at size 1
    double max_toughness; // m/s
    double pop_keep;      // share of its speed that the ball keeps
    double pop_grace;     // for so long after a pop, a touch that would eat pops instead
    double walk_speed, hunt_speed;
    double hunt_sight;
    double least_room, most_room;    // that a blob keeps from a wall
    double stall_share;              // of its speed, under which a hunter is stalled
    double climb_slope, slide_slope; // rise per metre
    double ice_slope;                // on ice, it slides down more than this
    double slide_friction;
    double slide_top_speed, slide_end_speed;
    double wade_depth; // at size 1: in deeper water a blob drowns
    double fall_time;  // from sliding off the island to popping
    double split_speed, split_time;
    double jelly_bounce;           // share of the normal speed
    double boss_shrink, boss_time; // the share of its size that a blow leaves it; how long it then bounces the ball
    double blast_radius, blast_fuse;
    double blast_shove, blast_loft; // m/s at the middle, and the share of that upward
    double crater_radius, crater_depth, crater_time;
    double mound_height; // a mound is as wide as a crater

    // Score.
    int coin_value;                     // in points of the budget
    int score_per_point, score_per_pop; // of the balance; for each place in the chain
    double chain_time;
    double two_stars; // times par

    bool rest_ends;    // whether balls at rest end the attempt
    bool balls_return; // the mode brings balls back, so the attempt goes on when they drop or are lost
} Rules;

// The rules of a puzzle. NULL for a version that this release does not know.
const Rules *rules_of(int version);

static inline int ticks_in(double seconds) {
    return round_to_int(seconds * TICKS_PER_SECOND);
}
