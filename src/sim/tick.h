// The parts of a tick, for sim/ alone.
#pragma once

#include "sim/attempt.h"

// What each piece of a tick adds to the attempt's `work`.
enum {
    WORK_BALL_STEP = 90,
    WORK_GROUND_LOOK = 50,
    WORK_NEAR_THING = 3,
    WORK_TOUCH = 40,
    WORK_BLOB_TICK = 10,
    WORK_LATTICE_POINT = 8,
    WORK_HANDLE = 120,
};

// A part of a tick, for one ball.
typedef struct Step {
    double length;  // seconds
    double seconds; // since the start, at its end
    Vec3 start;     // of the ball's centre
    int cell;       // of the tile that the ball came to
    bool touching;  // the ground, at any time in it
    bool near_wall;
    bool may_bury; // the ball in the ground
} Step;

// tick.c. Past MAX_EVENTS in one tick, events are dropped; the ends of balls and of the attempt never are.
void tick_report(Attempt *attempt, Event event);
// Fills in the ball, its place and its velocity, and its speed unless the event has one.
void tick_report_ball(Attempt *attempt, const Ball *ball, Event event);

// outcome.c: how balls, and the attempt, end.
void outcome_end_ball(Attempt *attempt, Ball *ball, Outcome outcome);
void outcome_judge(Attempt *attempt);

// ball.c: against the ground.
// As from a tee.
void ball_place(Attempt *attempt, Ball *ball, Vec2 place, Vec2 velocity);
// Keeps a rolling ball on ground that may have moved since the last tick, or lets it be thrown.
void ball_ride(Attempt *attempt, Ball *ball, bool ground_moved);
// Rolls or flies for `step` seconds. Returns whether it touched the ground.
bool ball_move(Attempt *attempt, Ball *ball, double step);
// Lifts the ball out of the ground if something has pushed it in.
void ball_unbury(Attempt *attempt, Ball *ball);
// Gives it a new velocity and the spin of rolling at that. It takes off if that leads away from the ground.
void ball_send(const Attempt *attempt, Ball *ball, Vec3 velocity);

// barrier.c: against whatever turns it back.
typedef struct Barrier {
    Vec3 normal;
    Vec3 velocity;
    double depth;  // of the ball in it
    double bounce; // share of the normal speed that it returns
} Barrier;

// Whether the ball's centre is within `reach` of a point; if so, that is the barrier's normal and depth.
bool barrier_around(const Ball *ball, Vec3 point, double reach, Barrier *barrier);
// Returns the speed at which the ball ran into it.
double barrier_deflect(Attempt *attempt, Ball *ball, Barrier barrier);
// The same for a ball in flight, whose spin it leaves alone.
double barrier_glance(const Attempt *attempt, Ball *ball, Barrier barrier);
void barrier_report(Attempt *attempt, const Ball *ball, double impact);
// Returns whether the two touched.
bool barrier_meet_ball(Attempt *attempt, Ball *first, Ball *second);

// containment.c: takes back a step that went into the ground, through a wall or between two too close for the ball.
void containment_check(Attempt *attempt, Ball *ball, const Step *step);
// The nearest place for a ball whose centre would be inside a wall; else the same.
Vec2 containment_beside_walls(const Attempt *attempt, Vec2 place);

// things/walls.c
// Whether the ball overlaps a wall along the line; if so, that is the barrier's normal and depth.
bool wall_barrier(const Attempt *attempt, const Ball *ball, const Segment *line, Barrier *barrier);
void walls_meet(Attempt *attempt, Ball *ball, Step *step);
void cliffs_meet(Attempt *attempt, Ball *ball, int cell);

// things/machines.c: sliding walls and spinners.
void machines_meet(Attempt *attempt, Ball *ball, const Step *step);
// At the end of a step: lets one that pins the ball pass over it.
void machines_release(Attempt *attempt, Ball *ball, const Step *step);
// A blob's velocity, once those within `room` of it have blocked or pushed it.
Vec2 machines_push(Attempt *attempt, Vec2 place, Vec2 velocity, double room);
// Whether one ever comes to a ball that stays at the place.
bool machines_reach(const Playfield *playfield, Vec2 place);

// The other files of things/.
void pads_cross(Attempt *attempt, Ball *ball, const Step *step);
void coins_take(Attempt *attempt, Ball *ball, int cell);
void beacons_light(Attempt *attempt, Ball *ball, int cell);
void cups_cross(Attempt *attempt, Ball *ball);
void surfaces_cross(Attempt *attempt, Ball *ball);
// The height of the water at a place that is on that surface, or -INFINITY.
double water_level(const Level *level, int surface);
void pipes_take(Attempt *attempt, Ball *ball, int cell);
void pipes_release(Attempt *attempt, Ball *ball);
void switches_press(Attempt *attempt, Ball *ball, int cell);
void doors_shut(Attempt *attempt);
// Moves each swell's handle to where it is in this tick.
void swells_move(Attempt *attempt);
// Adds what the state says that they have moved to the ground, or for -1 takes it away.
void swells_apply(Attempt *attempt, int sign);
bool swells_reach(const Playfield *playfield, Vec2 place);

// blobs/walk.c: how blobs move.
Blob blob_spawn(const Attempt *attempt, int index);
void blobs_walk(Attempt *attempt);

// blobs/collisions.c: how blobs meet balls and one another.
void blobs_meet_ball(Attempt *attempt, Ball *ball, double step);
void blobs_merge(Attempt *attempt);

// blobs/pop.c: blows, and how blobs end. `ball` is the one that struck, or NULL.
Event blob_event(const Attempt *attempt, EventType type, int index, const Ball *ball);
void blob_resize(const Attempt *attempt, Blob *blob, double size);
// Takes a hit off a boss that has more than one.
void blob_take_blow(Attempt *attempt, int index, PopCause cause, const Ball *ball);
void blob_pop(Attempt *attempt, int index, PopCause cause, const Ball *ball);
void blobs_count_guards(Attempt *attempt);

// blobs/crater.c: takes a crater from the depth that it has at one age, in ticks, to that of another. At 0 it is
// healed.
void crater_dig(Attempt *attempt, Vec2 middle, int from_age, int to_age);

// blobs/mound.c
// Brings each mole's mound to where the mole is, or lets it sink if the mole is gone.
void mounds_move(Attempt *attempt);
// Adds a mole's mound to the ground, or for -1 takes it away.
void mound_apply(Attempt *attempt, const Blob *mole, int sign);
// Whether one is moving the ground at the place; with `ever`, whether one will.
bool mounds_reach(const Attempt *attempt, Vec2 place, bool ever);
