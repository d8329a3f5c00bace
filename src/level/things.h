// What stands on a level's ground. thing_types.c describes each struct's fields, for files and for the editor.
#pragma once

#include "blob/shape.h"
#include "ground/lattice.h"
#include "level/bounds.h"
#include "level/kinds.h"
#include "level/sizes.h"

#define DEFAULT_PAD_RADIUS 0.5
#define DEFAULT_BEACON_RADIUS 0.7

typedef struct Tee {
    Vec2 at, velocity;
    double delay; // seconds, until which its ball is not there
} Tee;

typedef struct Cup {
    Vec2 at;
    int ball; // the only one that it takes, from 1; 0 for any
} Cup;

typedef struct Beacon {
    Vec2 at;
    double radius;
    bool has_height; // then it floats, and is a sphere
    double height;   // over the unedited ground
    int ball;        // the only one that lights it, from 1; 0 for any
} Beacon;

typedef struct Pad {
    PadKind kind;
    Vec2 at;
    double radius;
    Vec2 direction; // of any length; zero boosts along the roll
} Pad;

// A motion that repeats.
typedef struct Cycle {
    double period; // seconds
    double phase;  // the share of a period that has passed at the start
} Cycle;

typedef struct Wall {
    Vec2 from, to; // unless it has a path
    Places path;
    bool smooth;
    Vec2 slide; // how far it goes on its swing; zero if it stands still
    Cycle cycle;
    char door[DOOR_NAME_SIZE]; // "" unless it is one
} Wall;

// An entry of `surfaces`: a circle of sand, ice or water, or the inside of an outline.
typedef struct Area {
    SurfaceKind kind;
    Vec2 at; // with `radius`, unless it has an outline
    double radius;
    Places outline;
    bool smooth;
    double level; // the height of a pond's water
} Area;

typedef struct Pipe {
    Vec2 from, to;
    bool has_velocity; // else the ball leaves with the speed and heading that it had
    Vec2 velocity;
} Pipe;

typedef struct Switch {
    Vec2 at;
    char door[DOOR_NAME_SIZE];
    bool has_seconds; // else it opens the door for good
    double seconds;
} Switch;

typedef struct Spinner {
    Vec2 at;
    int arms;
    double length;
    Cycle cycle; // a negative period turns it the other way
} Spinner;

typedef struct Swell {
    Point point;
    double by; // metres, as seen from that point
    Cycle cycle;
} Swell;

// A blob as the level places it.
typedef struct Spawn {
    BlobKind kind;
    Vec2 at;
    Places path; // the places after `at`
    double size;
    bool has_speed; // else it has its kind's
    double speed;
    bool loop; // it walks on from the end of its path to `at`, instead of turning back
    bool guard;
    int hits;        // that it takes to pop; with more than 1 it is a boss
    bool has_colour; // else it has its shape's, or its kind's
    unsigned colour; // 0xRRGGBB
    Shape *shape;    // owned; NULL for its kind's
} Spawn;

typedef struct Scenery {
    SceneryKind kind;
    Vec2 at;
    double size;
    double turn; // degrees, from east toward south
} Scenery;

static inline bool wall_slides(const Wall *wall) {
    return wall->slide.x != 0 || wall->slide.z != 0;
}

// Whether a cup's or a beacon's `ball` lets it serve the ball of that index, which counts from 0.
static inline bool goal_serves(int named_ball, int index) {
    return named_ball == 0 || named_ball == index + 1;
}

// Appends the wall's line, where it stands before any sliding.
void wall_add_segments(const Wall *wall, Segments *segments);
// Names of doors ignore letter case.
bool door_names_match(const char *a, const char *b);
// The greatest speed of any part, in m/s.
double wall_top_speed(const Wall *wall);
double spinner_top_speed(const Spinner *spinner);
unsigned spawn_colour(const Spawn *spawn);
