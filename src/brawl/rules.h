// Brawl's own numbers, in one table per version of the rules; live/rules.h has those of leaning. Metres and seconds.
// A released table never changes, as replays name it: to tune the game, add a version.
#pragma once

#include "live/rules.h"

enum { FIRST_BRAWL_VERSION = 2 };

// What scores.
typedef enum BrawlFeat { FEAT_CUP, FEAT_KNOCK, FEAT_POP, FEAT_COUNT } BrawlFeat;

// What lies on an island. Pads and sand lie in a ring, between the tees.
typedef enum BrawlLayout { LAYOUT_BARE, LAYOUT_ICE, LAYOUT_SAND, LAYOUT_BOOSTS, LAYOUT_JUMPS } BrawlLayout;

typedef struct BrawlRules {
    int version;
    double round_time;
    int points[FEAT_COUNT];

    // The island: a disc with as many rails as gaps.
    int tiles, degree, worlds;
    double tile_size, range;
    double radius, rail_inset;
    int outline_places, rails;
    double most_hill, hill_span; // of the hill or hollow in its middle
    double tee_radius;           // from the middle, likewise for balls that return
    double blob_radius, blob_path;
    int layouts;        // how many of BrawlLayout there are
    double ring_radius; // from the middle
    double ice_radius, sand_radius, pad_radius;

    double ball_radius;
    double return_time, holed_time; // until a ball is back that was lost; that dropped
    int return_places;              // round the middle, of which it takes a clear one
    double return_room;             // from the cup and from other balls: more is no better
    double safe_time;
    double blame_time; // a ball that is lost within so long of a touch or a hill has been knocked off
    double blob_return_time, blob_return_room;

    double cup_radius;
    double cup_range, cup_move; // how far from the middle it may be; how far it moves at least
    double cup_room;            // from the middle of a pad
    int cup_tries;

    double hill_distance, hill_lasts, hill_rest;
} BrawlRules;

// The version must be one that has Brawl.
const BrawlRules *brawl_rules_of(int version);
