// Plays plans through the game's own tick, and says how near each came to a win.
// It follows one plan closely; any other is then replayed only from where the ball or a blob first meets a difference.
#pragma once

#include "solve/goal_distance.h"
#include "solve/plan_archive.h"

enum { MAX_STAGES = 256, MAX_VISITS = 2048 };

typedef struct Verdict {
    bool dropped; // whatever the balance
    double miss;  // about how far it was from dropping, in metres
    double debt;  // about how far the balance is from 0 or more, in the same measure
} Verdict;

// How a roll has fared so far.
typedef struct Tally {
    double miss;
    int miss_tick;
} Tally;

typedef struct Probe {
    Attempt *attempt;
    int32_t *start; // by handle: what plans change
    GoalDistance distances;
    PlanArchive *archive;
    bool has_motors; // things that can give the ball energy
    Plan applied;
    int64_t ticks;

    // The plan that it follows, cut into stages of equal length.
    Plan followed;
    int stage_count;
    size_t snapshot_size;
    char *snapshots; // at the start of each stage
    Tally tallies[MAX_STAGES];
    int first_stage[MAX_TILES][MAX_TILES]; // [z][x]: in which the tile first mattered, or MAX_STAGES
    Vec2 visits[MAX_VISITS];               // places of the ball, and now and then of a blob
    int visit_count;
} Probe;

// `start` is copied; NULL stands for no edit. It follows the empty plan at first.
Probe *probe_create(const Playfield *playfield, const int32_t *start);
void probe_destroy(Probe *probe);

void probe_follow(Probe *probe, const Plan *plan);
// A roll that has plainly failed is cut short.
Verdict probe_try(Probe *probe, const Plan *plan);
// From the tee to the end, with no short cut.
Outcome probe_prove(Probe *probe, const Plan *plan);

// Whether moving the handle could change the roll that is followed.
bool probe_meets(const Probe *probe, int handle);
// The changes that the handle's range allows, in centimetres.
Range probe_room(const Probe *probe, int handle);
