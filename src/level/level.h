// What a level is. It owns everything that it points to, and nothing that plays it changes it.
#pragma once

#include "level/moves.h"
#include "level/things.h"

enum { LEVEL_FORMAT = 2 }; // the newest

#define USUAL_RANGE ((Range){-150 * OFFSET_PER_CENTIMETRE, 150 * OFFSET_PER_CENTIMETRE})

typedef struct Physics {
    double gravity, rolling_resistance, bounce;
} Physics;

typedef struct RushTerms {
    double gold;       // seconds
    Places route;      // for the bot
    Places safe_route; // for a careful or a clumsy one
} RushTerms;

typedef struct Level {
    char *comment;              // the lines that open the file, with their # marks; like all its text, never NULL
    char *name, *author, *text; // only ever text: not a format, a path or a command
    char *tip;                  // the first hint
    char *lesson;               // the tutorial lesson whose goals go with it, or ""
    World world;
    double budget;
    bool has_par;
    double par; // read it through level_par

    Lattice lattice; // glued
    Places outline;  // after changing it, call level_apply_outline
    Range range;     // of every handle that is no exception
    Range *ranges;   // by handle, exceptions included

    // thing_types.h works on any of these lists.
    Tee *tees; // one for each ball, and at least one
    Cup *cups; // at least one
    Beacon *beacons;
    Vec2 *coins;
    Pad *pads;
    Area *surfaces;
    Pipe *pipes;
    Switch *switches;
    Spinner *spinners;
    Swell *swells;
    Wall *walls;
    Spawn *blobs;
    Scenery *scenery;
    int tee_count, cup_count, beacon_count, coin_count, pad_count, surface_count, pipe_count;
    int switch_count, spinner_count, swell_count, wall_count, blob_count, scenery_count;

    bool rails;
    bool has_water;
    double water;
    Physics physics;
    double time_limit;
    bool has_rush; // it is played in real time, against the clock
    RushTerms rush;

    bool has_solution; // an empty solution claims that the hole wins untouched
    Moves solution;
} Level;

// A level with every default, on a lattice that it takes over. Its one tee and one cup are the caller's to place.
Level level_make(Lattice lattice);
Level level_copy(const Level *level);
// Safe on a zeroed level, and leaves one.
void level_free(Level *level);

// Trims the lattice to `outline`.
void level_apply_outline(Level *level);
// The oldest format that can hold it, so that older releases open whatever they can play.
int level_format(const Level *level);

// The stated par, else the solution's, else the budget.
double level_par(const Level *level);
// The par that a cheapest robust win of this price earns.
double par_for_price(double spent);
