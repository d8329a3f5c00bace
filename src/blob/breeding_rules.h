// Every number that a bred body and its traits depend on, in one table per version of the rules. Metres.
// A released table never changes, as Arcade's replays name it: to tune breeding, add a version.
#pragma once

#include "base/vec.h"

#include <stdbool.h>

typedef enum PartKind { PART_LEGS, PART_HEAD, PART_CREST, PART_TAIL, PART_COUNT } PartKind;

enum { MAX_LIMB_DESIGNS = 7, MAX_LEG_PAIRS = 3, LEG_CHOICES = 6, AS_DRAWN = -1 };

// What a number is drawn between. Nothing is drawn if the two are equal.
typedef struct Interval {
    double low, high;
} Interval;

// The sum of a number, a share of the thickness that was drawn, and a share of the torso's girth.
typedef struct Thickness {
    double fixed, of_drawn, of_girth;
} Thickness;

// A row of lumps that leaves the torso along `way` and curls toward `curl`.
typedef struct LimbDesign {
    int lumps; // or AS_DRAWN
    Vec3 way;
    double rises; // this share of the rise that was drawn is added to `way`
    Vec3 curl;
    Thickness root, tip;
    bool has_ears;
} LimbDesign;

// The limbs that a head, a crest or a tail may be, each as likely.
typedef struct PartDesigns {
    Interval rise, thickness, lumps;
    int count;
    LimbDesign limbs[MAX_LIMB_DESIGNS];
} PartDesigns;

typedef struct LegDesigns {
    int pairs[LEG_CHOICES];                           // each as likely
    double forward[MAX_LEG_PAIRS + 1][MAX_LEG_PAIRS]; // by the number of pairs, then by pair
    Interval reach;
    double hip;                                     // from the middle, as a share of the girth
    double knee_reach, knee_height, knee_thickness; // the first as a share of the reach
    double foot_height, foot, lone_foot;            // thicknesses: with several pairs, and with one
} LegDesigns;

typedef struct BreedingRules {
    // Reading and building a body.
    double threshold;
    double skin_share; // a lone ball's skin, as a share of its radius
    Interval girth, founder_girth;
    double belly, sit;        // the gap under a torso on legs; how far one without sinks into the ground
    double off_middle;        // nearer the middle than this, a ball has no twin
    double leg_from, leg_top; // a leg's balls are farther aside than the one, and lower than the other
    double crest_slant;       // a crest's ball leans forward or back by less
    double standing;          // a body whose lowest skin is farther from the ground is read as if it stood
    double most_weight;
    double least_radius, most_radius; // of a ball; the latter as a share of the torso's

    // Growing parts.
    double limb_sink, limb_stride; // shares of a lump's thickness
    double ear_offset, ear_thickness, ear_forward;
    double cheeks_from; // a head that rises more has cheeks instead
    LegDesigns legs;
    PartDesigns parts[PART_COUNT]; // but for the legs

    // Breeding.
    int tries, tries_a_change;
    double girth_spread;
    Interval slight_change;
    double regrow_chance, growth, shrinkage;
    double fused_middle, fused_side, fused_overlap, fused_lag;

    // What counts as one unit of each gift. An ordinary creature has about as much of all three.
    double plain_volume, plain_stride, plain_height;
    double legless_speed, stride_speed;
    double cell;      // of the grid on which a body is measured
    int belly_layers; // of that grid: skin this low is within a ball's reach
} BreedingRules;

// For a version of the game's rules.
const BreedingRules *breeding_rules_of(int version);
const BreedingRules *breeding_rules_newest(void);
