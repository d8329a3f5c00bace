// One roll of the balls. attempt_tick is the only step there is: play, preview, solver, replays and tests all call it,
// and the same inputs give the same bits on every platform. A tick allocates nothing.
#pragma once

#include "sim/ball.h"
#include "sim/blob.h"
#include "sim/playfield.h"

#include <stddef.h>

enum { MAX_BLOBS = 3 * MAX_LEVEL_BLOBS, MAX_EVENTS = 512 }; // a splitter leaves two more

typedef struct Door {
    bool is_open;
    int open_until;   // a tick
    int changed_tick; // when it last opened or shut; 0 if never
} Door;

// All that changes as the balls roll. It holds no pointers.
typedef struct AttemptState {
    int tick;
    Outcome outcome;
    int last_ball; // the one that ended the attempt
    int ball_count;
    Ball balls[MAX_TEES];

    Vec2 cups[MAX_CUPS];  // where the level has them, unless a mode moves one
    bool cups_locked;     // set by a mode, to keep them shut
    uint32_t beacons_lit; // a bit for each
    int beacons_left, guards_left;

    int coins, popped;
    int chain, last_pop_tick; // the chain's length; see attempt_chain
    int pop_score;
    uint8_t coins_taken[MAX_LIST / 8];

    bool ground_moved; // set by whoever moves the ground between two ticks, so that it carries the balls
    bool knows_lowest;
    double lowest;              // of the ground, found when a ball first needs it
    int32_t swells[MAX_SWELLS]; // how far each has moved its handle
    Door doors[MAX_SWITCHES];

    int blob_count;
    Blob blobs[MAX_BLOBS]; // last, so that a snapshot can stop at the count
} AttemptState;

typedef struct Attempt {
    const Playfield *playfield; // must outlive the attempt
    Ground ground;              // edit its offsets, then restart
    // What all its ticks have cost, in about nanoseconds of a desktop processor. It is counted rather than timed, so it
    // is the same everywhere. Bound by it whatever the player waits for: one tick can cost a thousand times another.
    int64_t work;
    int event_count;
    Event events[MAX_EVENTS]; // of the last tick alone
    AttemptState state;
} Attempt;

typedef struct Result {
    Outcome outcome;
    bool won;
    double time, spent, balance;
    int coins, popped, beacons, score, stars;
} Result;

// On unedited ground, with the balls on their tees.
Attempt *attempt_create(const Playfield *playfield);
void attempt_destroy(Attempt *attempt);
// Returns the balls to their tees, and restores all else but the edit.
void attempt_restart(Attempt *attempt);
// Does nothing, and reports nothing, once there is an outcome.
void attempt_tick(Attempt *attempt);
// Ticks until there is an outcome.
void attempt_finish(Attempt *attempt);
// Ends it at once, as out of time.
void attempt_give_up(Attempt *attempt);
// Ends a rolling ball, for a mode with reasons of its own. Call it after a tick: its events join those of that tick.
void attempt_end_ball(Attempt *attempt, int index, Outcome outcome);
// Sets the ball of that index rolling anew, and clears its outcome and the attempt's. All else goes on as it was.
void attempt_place_ball(Attempt *attempt, int index, Vec2 place, Vec2 velocity);

// As things stand: before the end, nothing is won.
Result attempt_result(const Attempt *attempt);
// The stars that a win with the present edit earns.
int attempt_stars_at_stake(const Attempt *attempt);
// Covers the state and the edit, and nothing of how a file spelled them.
uint64_t attempt_checksum(const Attempt *attempt);
// The length of the chain that a pop would now extend, or 0.
int attempt_chain(const Attempt *attempt);
// Of those that are rolling; NULL if none is.
const Ball *attempt_nearest_ball(const Attempt *attempt, Vec2 place);

// A snapshot is the first attempt_snapshot_size bytes of the state, and may be restored into any attempt on the same
// playfield. It leaves the edit alone, and moves craters, mounds and swells to match.
size_t attempt_snapshot_size(const Playfield *playfield);
void attempt_save(const Attempt *attempt, void *snapshot);
void attempt_restore(Attempt *attempt, const void *snapshot);

// While they are not, they are plain ground.
static inline bool attempt_cups_are_open(const Attempt *attempt) {
    return !attempt->state.cups_locked && attempt->state.beacons_left == 0 && attempt->state.guards_left == 0;
}

static inline bool attempt_has_coin(const Attempt *attempt, int coin) {
    return attempt->state.coins_taken[coin / 8] >> (coin % 8) & 1;
}

static inline bool attempt_has_lit(const Attempt *attempt, int beacon) {
    return attempt->state.beacons_lit >> beacon & 1;
}

// Whether it is a piece of a door that is open.
static inline bool attempt_has_opened(const Attempt *attempt, const WallPiece *piece) {
    return piece->door >= 0 && attempt->state.doors[piece->door].is_open;
}

static inline const Shape *blob_shape(const Attempt *attempt, const Blob *blob) {
    return attempt->playfield->bodies[blob->body].shape;
}
