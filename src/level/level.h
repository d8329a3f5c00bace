// What a level is. It owns everything that it points to, and nothing that plays it changes it.
#pragma once

#include "blob/shape.h"
#include "level/moves.h"

enum { LEVEL_FORMAT = 1, MAX_LEVEL_BLOBS = 256, MAX_LIST = 1024, MAX_PLACE = 1000, MAX_TIME_LIMIT = 600 };

typedef enum BlobKind { BLOB_GRAZER, BLOB_HUNTER, BLOB_SPLITTER, BLOB_BOMBER, BLOB_JELLY, BLOB_KIND_COUNT } BlobKind;
typedef enum PadKind { PAD_BOOST, PAD_BRAKE, PAD_JUMP, PAD_KIND_COUNT } PadKind;
typedef enum World { WORLD_MEADOW, WORLD_LAGOON, WORLD_EMBER, WORLD_AURORA, WORLD_COUNT } World;

// As files spell them.
extern const char *const BLOB_KIND_NAMES[BLOB_KIND_COUNT];
extern const char *const PAD_KIND_NAMES[PAD_KIND_COUNT];
extern const char *const WORLD_NAMES[WORLD_COUNT];

#define DEFAULT_PAD_RADIUS 0.5

typedef struct Pad {
    PadKind kind;
    Vec2 at;
    double radius;
    Vec2 direction; // of any length; zero boosts along the roll
} Pad;

typedef struct Wall {
    Vec2 from, to;
} Wall;

// A blob as the level places it.
typedef struct Spawn {
    BlobKind kind;
    Vec2 at;
    double size;
    bool has_speed; // else it has its kind's
    double speed;
    Vec2 *path; // the places after `at`
    int path_count;
    Shape *shape; // NULL for its kind's
} Spawn;

typedef struct Physics {
    double gravity, rolling_resistance, bounce;
} Physics;

typedef struct Level {
    char *comment;              // the lines that open the file, with their # marks; like all its text, never NULL
    char *name, *author, *text; // only ever text: not a format, a path or a command
    char *lesson;               // the tutorial lesson whose goals go with it, or ""
    World world;
    double budget;
    bool has_par;
    double par; // read it through level_par

    Lattice lattice; // glued
    Range range;     // of every handle that is no exception
    Range *ranges;   // by handle, exceptions included

    Vec2 tee, tee_velocity;
    Vec2 cup;
    Vec2 *coins;
    Pad *pads;
    Wall *walls;
    Spawn *blobs;
    int coin_count, pad_count, wall_count, blob_count;
    bool rails;
    bool has_water;
    double water;
    Physics physics;
    double time_limit;

    bool has_solution; // an empty solution claims that the hole wins untouched
    Moves solution;
} Level;

// A level with every default, on a lattice that it takes over. The tee and the cup are the caller's to place.
Level level_make(Lattice lattice);
Level level_copy(const Level *level);
// Safe on a zeroed level, and leaves one.
void level_free(Level *level);

// The stated par, else the solution's, else the budget.
double level_par(const Level *level);
// The par that a cheapest robust win of this price earns.
double par_for_price(double spent);
