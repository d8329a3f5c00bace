// Plays plans through the game's own tick, a little at a time, and says how near each came to a win.
// It keeps the roll of one plan; any other is replayed only from where a ball or a blob first meets a difference.
#pragma once

#include "solve/search/plan_archive.h"
#include "solve/search/shortfall.h"

enum { ENDLESS = 1 << 28 }; // ticks

typedef struct Verdict {
    bool dropped; // every ball did, whatever the balance
    double miss;  // about how far that was from happening, in metres
    double debt;  // about how far the balance is from 0 or more, in the same measure
} Verdict;

// A roll, cut into stages of equal length.
typedef struct Recording {
    Plan plan;
    Verdict verdict;
    Track track;
    int first_stage, stage_count; // it has these, and shares the earlier ones with the kept roll
    char *snapshots;              // at the start of each stage
    Shortfall *shortfalls;        // likewise
} Recording;

typedef struct Probe {
    Playfield playfield; // a borrowed copy, under whose rules the other balls roll on when one is lost
    Attempt *attempt;
    int32_t *start; // by handle: what plans change
    Targets targets;
    PlanArchive *archive; // borrowed, and told of every roll; or NULL
    int patience;         // a roll that comes no nearer to any goal for so many ticks is given up
    bool keeps_energy;    // nothing can give the ball any
    size_t snapshot_size;
    int most_stages;

    Recording kept;
    int tile_stages[MAX_TILES][MAX_TILES]; // [z][x]: in which the tile first mattered to it, or ENDLESS

    Recording trial;
    bool is_rolling;
    int last_tick;
    double lowest_cup;
    Shortfall shortfall;
} Probe;

// `start` is copied; NULL stands for no edit. Its patience is endless at first.
Probe *probe_create(const Playfield *playfield, const int32_t *start);
void probe_destroy(Probe *probe);

// Begins the trial of a plan, which need go no further than that tick.
void probe_begin(Probe *probe, const Plan *plan, int last_tick);
// Rolls on for about so much work. Once `is_rolling` is false, `trial` has the verdict.
void probe_roll(Probe *probe, int64_t work);
// Makes the finished trial the kept roll.
void probe_keep(Probe *probe);

// The first tick at which moving the handle could change the kept roll; ENDLESS if there is none.
int probe_tick_meeting(const Probe *probe, int handle);
// The changes that the handle's range allows, in centimetres.
Range probe_room(const Probe *probe, int handle);

// Counts work that is no part of a tick.
static inline void probe_charge(Probe *probe, int64_t work) {
    probe->attempt->work += work;
}
