// One roll of the ball. attempt_tick is the only step there is: play, preview, solver, replays and tests all call it,
// and the same inputs give the same bits on every platform. A tick allocates nothing.
#pragma once

#include "sim/event.h"
#include "sim/playfield.h"

#include <stddef.h>

enum { MAX_BLOBS = 3 * MAX_LEVEL_BLOBS, MAX_EVENTS = 512 }; // a splitter leaves two more

typedef struct Ball {
    Vec3 at, velocity;
    Vec3 spin;   // radians a second, about its own direction
    Vec3 normal; // of the ground under it
    bool grounded;
    double lift; // the speed, along the normal, that moving ground gives it
    int pad;     // the pad that it is on, or -1
    bool over_cup;
} Ball;

typedef enum BlobPhase {
    PHASE_WALKING, // or standing
    PHASE_HUNTING,
    PHASE_STALLED, // it wants to go on, but a slope, a wall or the edge stops it
    PHASE_SLIDING,
    PHASE_SPRINGING, // a splitter's half, which cannot yet eat, pop or merge
    PHASE_FALLING,
    PHASE_LIT,    // a bomber that a blast has reached
    PHASE_CRATER, // from here on there is no body; `at` is the crater's middle
    PHASE_GONE,   // popped, or merged into another
} BlobPhase;

// A blob keeps its place in the attempt's list to the end, and the level's own come first, in order.
typedef struct Blob {
    BlobKind kind;
    BlobPhase phase;
    int age;   // ticks in this phase, counted while springing, falling, lit or digging
    int spawn; // the level's blob that it is, or came from
    int body;  // into the course's bodies
    Vec3 at;   // its feet
    Vec3 velocity;
    Vec2 facing; // of length 1
    double size;
    double toughness, speed, climb; // m/s, m/s, rise per metre
    int waypoint, way;              // the stop of its path that it walks to, `at` being 0, and +1 or -1 for the next
} Blob;

// All that changes as the ball rolls. It holds no pointers.
typedef struct AttemptState {
    int tick;
    Outcome outcome;
    Ball ball;
    int coins, popped;
    int chain, last_pop_tick; // the chain's length; see attempt_chain
    int pop_score;
    int eater;         // the blob that ate the ball, or -1
    bool cup_shut;     // while set, the cup is plain ground
    int safe_until;    // before this tick, nothing eats the ball
    bool ground_moved; // set by whoever moves the ground between two ticks, so that it carries the ball
    bool knows_lowest;
    double lowest; // of the ground, found when the ball first needs it
    Vec3 rest_at;  // where the ball has lingered since `rest_tick`
    int rest_tick, touch_tick;
    uint8_t coins_taken[MAX_LIST / 8];
    int blob_count;
    Blob blobs[MAX_BLOBS]; // last, so that a snapshot can stop at the count
} AttemptState;

typedef struct Attempt {
    const Playfield *playfield; // must outlive the attempt
    Ground ground;              // edit its offsets, then restart
    int event_count;
    Event events[MAX_EVENTS]; // of the last tick alone
    AttemptState state;
} Attempt;

typedef struct Result {
    Outcome outcome;
    bool won;
    double time, spent, balance;
    int coins, popped, score, stars;
} Result;

// On unedited ground, with the ball on the tee.
Attempt *attempt_create(const Playfield *playfield);
void attempt_destroy(Attempt *attempt);
// Returns the ball to the tee and restores coins, blobs and craters. The edit stays.
void attempt_restart(Attempt *attempt);
// Does nothing, and reports nothing, once there is an outcome.
void attempt_tick(Attempt *attempt);
// Ticks until there is an outcome.
void attempt_finish(Attempt *attempt);
// Ends it at once, as out of time.
void attempt_give_up(Attempt *attempt);
// Sets a new ball rolling at `place` and clears the outcome. Everything else goes on as it was.
void attempt_place_ball(Attempt *attempt, Vec2 place, Vec2 velocity);

// As things stand: before the end, nothing is won.
Result attempt_result(const Attempt *attempt);
// Covers the state and the edit, and nothing of how a file spelled them.
uint64_t attempt_checksum(const Attempt *attempt);
// The length of the chain that a pop would now extend, or 0.
int attempt_chain(const Attempt *attempt);

// A snapshot is the first attempt_snapshot_size bytes of the state, and may be restored into any attempt on the same
// course. It leaves the edit alone, and digs or heals craters to match.
size_t attempt_snapshot_size(const Playfield *playfield);
void attempt_save(const Attempt *attempt, void *snapshot);
void attempt_restore(Attempt *attempt, const void *snapshot);

static inline bool attempt_has_coin(const Attempt *attempt, int coin) {
    return attempt->state.coins_taken[coin / 8] >> (coin % 8) & 1;
}

static inline bool blob_has_body(const Blob *blob) {
    return blob->phase < PHASE_CRATER;
}

static inline const Shape *blob_shape(const Attempt *attempt, const Blob *blob) {
    return attempt->playfield->bodies[blob->body].shape;
}
